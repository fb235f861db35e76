/** A player's own mistakes as problems: the table as it stood, a move to tap, and then the advice. */

import { useLayoutEffect, useState } from "preact/hooks";
import type { Choice, Verdict } from "../../../package/generated.js";
import { IconButton } from "../../controls.js";
import { moveName } from "../../moves.js";
import moveStyle from "../../styles/moves.css";
import practiceStyle from "../../styles/practice.css";
import reviewStyle from "../../styles/review.css";
import riichiStyle from "../../styles/riichi.css";
import stepperStyle from "../../styles/stepper.css";
import tableStyle from "../../styles/table.css";
import { Tile, tileName, WithTiles } from "../../Tile.js";
import { tilesOf } from "../../tiles.js";
import { useWords } from "../../words/index.js";
import { Header } from "../frame.js";
import { type Game, mark, Named, SceneContext, type Step } from "./game.js";
import { Cost, type Decision, DecisionCard } from "./review.js";
import { Table } from "./Table.js";

export interface Problem {
  game: Game;
  decision: Decision;
}

interface PracticeProps {
  problems: Problem[];
  first?: number;
  close(): void;
}

export function Practice({ problems, first = 0, close }: PracticeProps) {
  const words = useWords();
  const [place, setPlace] = useState(first);
  const [picked, setPicked] = useState<Choice>();
  const [verdicts, setVerdicts] = useState<Verdict[]>([]);
  const { game, decision } = problems[place] as Problem;
  const step = game.steps[decision.step] as Step;
  const isLast = place === problems.length - 1;

  useLayoutEffect(() => {
    if (!picked) return scrollTo(0, 0);
    document.getElementById("onward")?.focus({ preventScroll: true });
    document.querySelector(".lead")?.scrollIntoView({ block: "nearest" });
  }, [place, picked]);

  function pick(option: Choice): void {
    setPicked(option);
    setVerdicts([...verdicts, option.verdict]);
  }
  function next(): void {
    setPicked(undefined);
    if (isLast) close();
    else setPlace(place + 1);
  }
  const question = decision.offered
    ? words.practice.askOffered(mark(step.seat), tileName(words, decision.offered))
    : words.practice.ask;

  return (
    <SceneContext.Provider value={{ game, step, viewer: game.seat, hides: true }}>
      <style>{stepperStyle + tableStyle + riichiStyle + moveStyle + reviewStyle + practiceStyle}</style>
      <Header title={`${words.practice.name} ${place + 1} / ${problems.length}`}>
        <IconButton icon="close" label={words.close} onClick={close} />
      </Header>
      <div id="caption" class={picked?.verdict}>
        <p id="story" aria-live="polite">
          {picked ? <span class="verdict">{words.practice.verdicts[picked.verdict]}</span> : <Named>{question}</Named>}{" "}
          {picked && !picked.advised && <Cost cost={(decision.options[0] as Choice).value - picked.value} />}
        </p>
        {picked && (
          <button type="button" id="onward" class="action main" onClick={next}>
            {isLast ? words.practice.finish : words.practice.next}
          </button>
        )}
      </div>
      <main>
        <Table decision={picked && decision} turnTo={() => {}} />
        <section id="panel" aria-label={words.details}>
          {picked ? (
            <DecisionCard key={place} decision={decision} picked={picked} />
          ) : (
            <Moves {...{ decision, pick }} />
          )}
          <p id="score" class="aside">
            {verdicts.length > 0 &&
              words.practice.score(verdicts.filter((verdict) => verdict !== "mistake").length, verdicts.length)}
            <bdi>{game.title}</bdi>
          </p>
        </section>
      </main>
    </SceneContext.Provider>
  );
}

/** The options come best first, so they are put in an order that gives nothing away. */
function Moves({ decision: { hand, offered, options }, pick }: { decision: Decision; pick(option: Choice): void }) {
  const words = useWords();
  const others = options.filter(({ kind }) => kind !== "discard").sort((a, b) => a.name.localeCompare(b.name));
  const discard = (tile: string, at: number) => {
    const option = options.find(({ kind, discard }) => kind === "discard" && discard === tile);
    return (
      <button
        type="button"
        key={at}
        aria-label={tileName(words, tile)}
        disabled={!option}
        onClick={() => option && pick(option)}
      >
        <Tile tile={tile} mute />
      </button>
    );
  };
  return (
    <div id="moves">
      {!offered && <div class="discards">{tilesOf(hand.replace(/[[(].*/, "")).map(discard)}</div>}
      <div class="others">
        {others.map((option) => (
          <button type="button" key={option.name} class="action" onClick={() => pick(option)}>
            <WithTiles text={moveName(words, option)} />
          </button>
        ))}
      </div>
    </div>
  );
}
