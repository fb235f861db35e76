/** What a review adds to a replay: a card for each decision, the jumps between them, and a summary. */

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Choice, Review, Reviewed, Worded } from "../../../package/generated.js";
import { IconButton } from "../../controls.js";
import { MoveTable } from "../../moves.js";
import { WithTiles } from "../../Tile.js";
import { percent, points, useWords, type Words } from "../../words/index.js";
import { Remarks } from "./Cards.js";
import { type Game, mark, Named, type Round, roundName, type Step, useScene } from "./game.js";

/** With its step, its words, and the turns in a row that it stands for. */
export type Decision = Reviewed & { step: number; worded: Worded; turns: number };

export function decisionsOf({ review, reviewed, worded }: Game, { language }: Words): Decision[] {
  const all = review?.decisions ?? [];
  return all.map((decision, at) => ({
    ...decision,
    step: reviewed[at] ?? 0,
    worded: worded[language]?.[at] as Worded,
    turns: 1 + all.filter(({ same_as }) => same_as === at).length,
  }));
}

/** Costliest first, and each repeated one once. */
export const mistakesAmong = (decisions: Decision[]): Decision[] =>
  decisions.filter(({ verdict, same_as }) => verdict === "mistake" && same_as === null).sort((a, b) => b.cost - a.cost);

export function Cost({ cost }: { cost: number }) {
  return <span class="verdict">{useWords().pointCount(points(-cost))}</span>;
}

export function DecisionCard({ decision, picked }: { decision: Decision | undefined; picked?: Choice }) {
  const words = useWords();
  if (!decision) return null;
  const { verdict, agrees, options, turn, worded, cost } = decision;

  return (
    <section class={`card decision ${verdict}`}>
      <div class="lead">
        <h2>
          <span>
            <span class="verdict">{worded.grade ?? words.verdicts[verdict]}</span> · {worded.kind} ·{" "}
            {picked ? words.practice.inGame : words.atTurn(turn)}
          </span>
          {!agrees && <Cost cost={cost} />}
        </h2>
        {!agrees && (
          <p class="reason">
            <WithTiles text={worded.reason} />
          </p>
        )}
      </div>
      <MoveTable options={options} picked={picked} />
    </section>
  );
}

/** A mistake in a list. */
export function Mistake({ game, decision, open }: { game: Game; decision: Decision; open(): void }) {
  const words = useWords();
  const where = [roundName(words, (game.steps[decision.step] as Step).round), words.atTurn(decision.turn)];
  if (decision.turns > 1) where.push(words.repeated(decision.turns));
  return (
    <li>
      <button type="button" class={decision.verdict} onClick={open}>
        <span class="where">
          <span>{where.join(" · ")}</span>
          <Cost cost={decision.cost} />
        </span>
        <span>
          <WithTiles text={decision.worded.reason} />
        </span>
      </button>
    </li>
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
  practise(): void;
}

export function Summary({ review, decisions, close, practise }: SummaryProps) {
  const [words, { game }] = [useWords(), useScene()];
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const closeCalls = decisions.filter(({ verdict }) => verdict === "close").length;
  const rated = review.rounds.map(({ deal, rating }) => {
    const first = decisions.find((decision) => decision.deal === deal)?.step ?? 0;
    const round: Round = (game.steps[first] as Step).round;
    return (
      <button type="button" key={deal} title={roundName(words, round)} onClick={() => close(round.first)}>
        <small>{`${words.winds[round.wind][0]}${round.dealer + 1}${round.honba ? `-${round.honba}` : ""}`}</small>
        {rating.toFixed(0)}
      </button>
    );
  });

  return (
    <dialog ref={dialog} id="summary" aria-labelledby="headline" onClose={() => close()}>
      <div class="top">
        <h2 id="headline">
          <Named>{words.reviewOf(mark(review.seat))}</Named>
        </h2>
        <IconButton icon="close" label={words.close} onClick={() => close()} />
      </div>
      <div id="ratings">
        <p class="rating">
          <small>{words.rating}</small>
          {review.rating.toFixed(1)}
        </p>
        {rated}
      </div>
      <p id="agreement">
        {words.agreement(review.agreed, decisions.length, percent(review.agreement))}{" "}
        {words.differences(closeCalls, review.mistakes)}
      </p>
      <Remarks look="aside" />
      <ol id="costliest" class="mistakes">
        {review.costliest.map((at) => (
          <Mistake key={at} game={game} decision={decisions[at] as Decision} open={() => close(decisions[at]?.step)} />
        ))}
      </ol>
      {review.mistakes > 0 && (
        <button type="button" id="practise" class="action" onClick={practise}>
          {words.practice.begin(review.mistakes)}
        </button>
      )}
      <p class="aside">{words.adviser}</p>
      <button type="button" id="begin" class="action main" onClick={() => close()}>
        {words.toTable}
      </button>
    </dialog>
  );
}
