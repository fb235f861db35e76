/** The first job: what to discard, and what to hope for. */

import { Answer, focusAnswer } from "../Answer.js";
import { Trouble, Working } from "../controls.js";
import { readHand } from "../engine.js";
import { cleared, dealt, FULL, type Position, sizeOf } from "../position.js";
import type { Desk } from "../useDesk.js";
import { useWords } from "../words/index.js";
import { Chart } from "./Chart.js";
import { Discards } from "./Discards.js";
import { Draws } from "./Draws.js";
import { Reason } from "./parts.js";
import type { Facts, Findings } from "./questions.js";

const EXAMPLE = { hand: "123m123567p134s77z", dora: ["1z"], turn: 8 };

interface Props {
  desk: Desk;
  findings: Findings;
  toScore: () => void;
}

export function Advice({ desk, findings, toScore }: Props) {
  const words = useWords();
  const { value: facts, error } = findings.facts ?? {};
  if (facts) return <Found desk={desk} findings={findings} facts={facts} toScore={toScore} />;
  return (
    <Answer job="discard">
      {error ? <Trouble lead={words.impossible} refusal={error} /> : <Welcome desk={desk} />}
    </Answer>
  );
}

function Welcome({ desk }: { desk: Desk }) {
  const words = useWords();
  const { hand, ...table } = EXAMPLE;
  const example = () =>
    desk.change({ ...cleared(desk.position), ...readHand(hand).value, ...table, three_player: false }, null);
  return (
    <div class="welcome">
      <p>{words.discardWelcome}</p>
      <div class="actions">
        <button type="button" class="primary" onClick={example}>
          {words.example}
        </button>
        <button type="button" onClick={() => desk.change(dealt(desk.position), null)}>
          {words.deal}
        </button>
      </div>
    </div>
  );
}

function Found({ desk, findings, facts, toScore }: Props & { facts: Facts }) {
  const words = useWords();
  const { position } = desk;
  const { chances, error, working, ask } = findings;
  const missingMelds = Math.floor((FULL - sizeOf(position)) / 3);

  /** The list that was tapped is about to be replaced, so the eye and the focus go back to its top. */
  function play(next: Position): void {
    desk.change(next, null);
    focusAnswer();
    scrollTo(0, 0);
  }
  function score(): void {
    desk.change({ self_draw: true });
    toScore();
  }

  return (
    <>
      <Answer job="discard">
        {facts.distance === 0 && missingMelds === 0 && (
          <div class="card won">
            <b>{words.complete}</b>
            <button type="button" class="primary" onClick={score}>
              {words.scoreIt}
            </button>
          </div>
        )}
        {facts.discards.length > 0 ? (
          <Discards position={position} facts={facts} chances={chances} working={working} play={play} />
        ) : (
          <Draws desk={desk} facts={facts} chances={chances} play={play} />
        )}
        {missingMelds > 0 && <p class="note">{words.shortHand(missingMelds)}</p>}
        {working && <Working />}
        {error && <Trouble lead={words.noChances} refusal={error} />}
        {ask && (
          <button type="button" class="wide" onClick={ask}>
            {words.askChances}
          </button>
        )}
      </Answer>
      <div class="outlook">
        {chances && <Chart chances={chances} />}
        {chances && <Reason chances={chances} />}
        {chances && <p class="note">{words.model}</p>}
      </div>
    </>
  );
}
