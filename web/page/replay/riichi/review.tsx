/** What a review adds to a replay: a card for each decision, the jumps between them, and a summary. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Choice, Review, Reviewed } from "../../../package/generated.js";
import { IconButton } from "../../controls.js";
import { Tile, WithTiles } from "../../Tile.js";
import { tilesOf } from "../../tiles.js";
import { percent, points, useWords, type Words } from "../../words/index.js";
import { Remarks } from "./Cards.js";
import { mark, Named, roundName, type Step, useScene } from "./game.js";

export type Decision = Reviewed & { step: number };

const FIGURES: Record<keyof Words["columns"], (option: Choice, best: Choice) => string | number> = {
  shanten: ({ distance }) => distance - 1,
  useful: ({ unseen }) => unseen,
  win: ({ win }) => percent(win),
  score: ({ score }) => points(score),
  risk: ({ risk }) => percent(risk),
  value: ({ value }, best) => points(value - best.value),
};
const COLUMNS = Object.keys(FIGURES) as (keyof typeof FIGURES)[];

/** With tiles in mpsz. A plain discard is known by its tile. */
function moveName(words: Words, { kind, tiles, discard }: Choice): string {
  if (kind === "discard") return discard ?? "";
  return [words.calls[kind], ...tiles, ...(discard ? ["→", discard] : [])].join(" ");
}

export function reasonFor(words: Words, { agrees, reason, options }: Decision): string {
  const told = (mark: "advised" | "actual") => {
    const option = options.find((option) => option[mark]) as Choice;
    return { name: moveName(words, option), win: percent(option.win), risk: percent(option.risk) };
  };
  return agrees ? "" : words.reason(reason, told("advised"), told("actual"));
}

function Cost({ decision }: { decision: Decision }) {
  return <span class="verdict">{useWords().pointCount(points(-decision.cost))}</span>;
}

export function DecisionCard({ decision }: { decision: Decision | undefined }) {
  const words = useWords();
  const [showsAll, setShowsAll] = useState(false);
  if (!decision) return null;
  const { verdict, agrees, options, turn } = decision;
  // The two that are compared come first, where a phone shows them.
  const rank = (option: Choice) => (option.advised ? 0 : option.actual ? 1 : 2);

  const rows = (option: Choice) => (
    <tbody key={option.name}>
      <tr>
        <th scope="row">
          <WithTiles text={moveName(words, option)} />
          {option.advised && <span class="tag advised"> {words.advised}</span>}
          {option.actual && <span class="tag actual"> {words.played}</span>}
        </th>
        {COLUMNS.map((column) => (
          <td key={column}>{FIGURES[column](option, options[0] as Choice)}</td>
        ))}
      </tr>
      {option.useful && (showsAll || rank(option) < 2) && (
        <tr>
          <td class="tiles" colSpan={COLUMNS.length + 1}>
            <div class="useful">
              {tilesOf(option.useful).map((tile) => (
                <Tile key={tile} tile={tile} />
              ))}
            </div>
          </td>
        </tr>
      )}
    </tbody>
  );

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
      <table class="options">
        <thead>
          <tr>
            <th scope="col">{words.choice}</th>
            {COLUMNS.map((column) => (
              <th key={column} scope="col" title={words.columns[column][1]}>
                {words.columns[column][0]}
              </th>
            ))}
          </tr>
        </thead>
        {[...options].sort((a, b) => rank(a) - rank(b)).map(rows)}
      </table>
      {options.some((option) => rank(option) === 2) && (
        <button type="button" id="more" aria-pressed={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {words.allUseful}
        </button>
      )}
      <details class="aside">
        <summary>{words.whatColumns}</summary>
        {COLUMNS.map((column) => (
          <p key={column}>{words.columns[column].join(": ")}</p>
        ))}
      </details>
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
