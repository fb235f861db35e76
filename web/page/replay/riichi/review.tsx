/** What a review adds to a replay: a card for each decision, the jumps between them, and a summary. */

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Choice, Review, Reviewed } from "../../../package/generated.js";
import { IconButton } from "../../controls.js";
import { MoveTable, whyBetter } from "../../moves.js";
import { WithTiles } from "../../Tile.js";
import { percent, points, useWords, type Words } from "../../words/index.js";
import { Remarks } from "./Cards.js";
import { mark, Named, roundName, type Step, useScene } from "./game.js";

export type Decision = Reviewed & { step: number };

export function reasonFor(words: Words, { agrees, reason, options }: Decision): string {
  const marked = (mark: "advised" | "actual") => options.find((option) => option[mark]) as Choice;
  return agrees ? "" : whyBetter(words, reason, marked("advised"), marked("actual"));
}

function Cost({ decision }: { decision: Decision }) {
  return <span class="verdict">{useWords().pointCount(points(-decision.cost))}</span>;
}

export function DecisionCard({ decision }: { decision: Decision | undefined }) {
  const words = useWords();
  if (!decision) return null;
  const { verdict, agrees, options, turn } = decision;

  return (
    <section class={`card decision ${verdict}`}>
      <div class="lead">
        <h2>
          <span>
            <span class="verdict">{words.verdicts[verdict]}</span> · {words.atTurn(turn)}
          </span>
          {!agrees && <Cost decision={decision} />}
        </h2>
        {!agrees && (
          <p class="reason">
            <WithTiles text={reasonFor(words, decision)} />
          </p>
        )}
      </div>
      <MoveTable options={options} />
    </section>
  );
}

interface JumpsProps {
  /** The steps that the arrows go to. */
  stops: number[];
  mistakesOnly: boolean;
  actions: Record<"P" | "N" | "M" | "R", () => void>;
}

export function Jumps({ stops, mistakesOnly, actions }: JumpsProps) {
  const [words, { step }] = [useWords(), useScene()];
  const arrow = (id: "earlier" | "later", key: "P" | "N", spent: boolean) => (
    <button
      type="button"
      id={id}
      title={`${words[id]} (${key})`}
      aria-label={words[id]}
      aria-disabled={spent}
      onClick={actions[key]}
    >
      {key === "P" ? "‹" : "›"}
    </button>
  );
  return (
    <div id="disagreements">
      {arrow("earlier", "P", !stops.some((stop) => stop < step.at))}
      <button type="button" id="tally" title={`${words.keys.summary} (R)`} onClick={actions.R}>
        {words.tally(mistakesOnly, stops.indexOf(step.at) + 1, stops.length)}
      </button>
      {arrow("later", "N", !stops.some((stop) => stop > step.at))}
      <button type="button" id="mistakes" aria-pressed={mistakesOnly} onClick={actions.M}>
        {words.keys.mistakes}
      </button>
    </div>
  );
}

interface SummaryProps {
  review: Review;
  decisions: Decision[];
  /** Given a step, it goes there. */
  close(step?: number): void;
}

export function Summary({ review, decisions, close }: SummaryProps) {
  const [words, { game }] = [useWords(), useScene()];
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const counted = (verdict: Decision["verdict"]) => decisions.filter((decision) => decision.verdict === verdict).length;

  const costly = (decision: Decision) => (
    <li key={decision.step}>
      <button type="button" class={decision.verdict} onClick={() => close(decision.step)}>
        <span class="where">
          <span>{`${roundName(words, (game.steps[decision.step] as Step).round)} · ${words.atTurn(decision.turn)}`}</span>
          <Cost decision={decision} />
        </span>
        <span>
          <WithTiles text={reasonFor(words, decision)} />
        </span>
      </button>
    </li>
  );

  return (
    <dialog ref={dialog} id="summary" aria-labelledby="headline" onClose={() => close()}>
      <div class="top">
        <h2 id="headline">
          <Named>{words.reviewOf(mark(review.seat))}</Named>
        </h2>
        <IconButton icon="close" label={words.close} onClick={() => close()} />
      </div>
      <p id="agreement">
        {words.agreement(review.agreed, decisions.length, percent(review.agreement))}{" "}
        {words.differences(counted("close"), counted("mistake"))}
      </p>
      <Remarks look="aside" />
      <ol id="costliest">{review.costliest.map((at) => costly(decisions[at] as Decision))}</ol>
      <p class="aside">{words.adviser}</p>
      <button type="button" id="begin" onClick={() => close()}>
        {words.toTable}
      </button>
    </dialog>
  );
}
