/** A player's leaks over many games, and the way to practise each. */

import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Leak, LeakReport, LeaksPage, Stretch } from "../../../package/generated.js";
import leakStyle from "../../styles/leaks.css";
import reviewStyle from "../../styles/review.css";
import { points, useWords, type Words } from "../../words/index.js";
import { Header } from "../frame.js";
import { readGame } from "../riichi/game.js";
import { Practice, type Problem } from "../riichi/Practice.js";
import { decisionsOf, Mistake } from "../riichi/review.js";
import { Trend } from "./Trend.js";

const EXAMPLES = 3;

/** The problems of one kind, or of all, and the one to begin with. */
interface Chosen {
  kind?: Leak["kind"];
  first: number;
}

const interval = (words: Words, ends: number[] | null, decimals = 0): string =>
  ends ? words.leaks.interval(points(ends[0] ?? 0, decimals), points(ends[1] ?? 0, decimals)) : "";

export function Leaks(props: { data: LeaksPage; buttons?: ComponentChildren; notes?: ComponentChildren }) {
  const [words, { data, buttons, notes }] = [useWords(), props];
  const [chosen, choose] = useState<Chosen>();
  const { player, games, absent, rating, rating_ci95, leaks, trend } = data.reports[words.language] as LeakReport;
  const all = useMemo(() => {
    const problems = data.problems
      .map(readGame)
      .flatMap((game) => decisionsOf(game, words).map((decision) => ({ game, decision })));
    return problems.sort((a, b) => b.decision.cost - a.decision.cost);
  }, [data, words]);
  const ofKind = (kind?: Leak["kind"]) => all.filter(({ decision }) => !kind || decision.kind === kind);

  if (chosen) return <Practice problems={ofKind(chosen.kind)} first={chosen.first} close={() => choose(undefined)} />;
  return (
    <div id="leaks">
      <style>{reviewStyle + leakStyle}</style>
      <Header title={words.leaks.title}>{buttons}</Header>
      <main>
        <section class="card overall">
          <h2>
            <bdi>{player}</bdi>
            <span class="rating">
              <small>{words.rating}</small>
              {rating.toFixed(1)}
            </span>
          </h2>
          <p class="aside">
            {[words.leaks.games(games), absent > 0 && words.leaks.absent(absent), interval(words, rating_ci95, 1)]
              .filter(Boolean)
              .join(" · ")}
          </p>
          <Trend figures={trend.map(({ rating }) => rating)} most={100} format={(figure) => figure.toFixed(0)} />
          {all.length > 0 ? (
            <button type="button" id="practise" class="action main" onClick={() => choose({ first: 0 })}>
              {words.practice.begin(all.length)}
            </button>
          ) : (
            <p>{words.leaks.none}</p>
          )}
          {notes}
        </section>
        {leaks.map((leak) => (
          <LeakCard
            key={leak.kind}
            {...{ leak, trend }}
            problems={ofKind(leak.kind)}
            practise={(first) => choose({ kind: leak.kind, first })}
          />
        ))}
        <p class="aside">{`${words.leaks.units} ${words.adviser}`}</p>
      </main>
    </div>
  );
}

interface LeakProps {
  leak: Leak;
  trend: Stretch[];
  problems: Problem[];
  practise(first: number): void;
}

function LeakCard({ leak, trend, problems, practise }: LeakProps) {
  const words = useWords();
  const costs = trend.map(({ costs }) => costs[leak.kind] ?? 0);
  return (
    <section class="card leak mistake">
      <h2>
        {leak.name}
        <span class="verdict">{words.leaks.aGame(words.pointCount(points(leak.cost)))}</span>
      </h2>
      <p class="aside">
        {[words.leaks.counts(leak.mistakes, leak.decisions), interval(words, leak.cost_ci95)]
          .filter(Boolean)
          .join(" · ")}
      </p>
      <ul class="habits">
        {leak.habits.map(({ habit, name, cost, cost_ci95 }) => (
          <li key={habit} style={{ "--share": cost / Math.max(1, leak.cost) }}>
            <span>{name}</span>
            <b>{points(cost)}</b>
            <small>{interval(words, cost_ci95)}</small>
          </li>
        ))}
      </ul>
      <Trend figures={costs} most={Math.max(...costs)} format={(cost) => points(cost)} />
      <ol class="mistakes">
        {problems.slice(0, EXAMPLES).map((problem, at) => (
          <Mistake key={at} {...problem} open={() => practise(at)} />
        ))}
      </ol>
      <button type="button" class="action" onClick={() => practise(0)}>
        {words.practice.begin(problems.length)}
      </button>
    </section>
  );
}
