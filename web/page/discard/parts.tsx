/** What is shown both of a discard and of a waiting hand. */

import type { Analysis, Chances, Numbers, Outlook, WaitValue } from "../../package/generated.js";
import { Tile, WithTiles } from "../Tile.js";
import type { TileName } from "../tiles.js";
import { percent, points, useWords } from "../words/index.js";
import type { Facts } from "./questions.js";

/** A yaku that fewer of the wins have is not worth a place on a phone. */
const LEAST_SHARE = 0.15;
/** Nearly every closed hand has these in a game alone. */
const COMMONPLACE = ["riichi", "menzen_tsumo"];

/** The outlook of a hand that has no discard to make. */
export const ownOutlook = (chances: Chances): Outlook | undefined =>
  chances.score === undefined ? undefined : (chances as Outlook);

export function Figures({ numbers }: { numbers: Numbers }) {
  const words = useWords();
  return (
    <dl class="figures">
      {(["score", "win", "ready"] as const).map((measure) => (
        <div key={measure} class={measure}>
          <dt>{words.measures[measure]}</dt>
          <dd>{measure === "score" ? points(numbers.score) : percent(numbers[measure])}</dd>
        </div>
      ))}
    </dl>
  );
}

export function SafetyBadge({ safety: { mark, unseen } }: { safety: Analysis["safety"][number] }) {
  const words = useWords();
  const look = mark === "discarded" ? "good" : mark === "none" ? "bad" : "";
  return <span class={`badge ${look}`}>{mark === "honour" ? words.honour(unseen) : words.marks[mark]}</span>;
}

export function Aims({ chances, discard }: { chances: Chances | undefined; discard: TileName | null }) {
  const words = useWords();
  const aim = chances?.explanation?.aims.find(({ tile }) => tile === discard);
  if (!aim?.win) return null;
  const yaku = aim.yaku.filter(({ name, share }) => share >= LEAST_SHARE && !COMMONPLACE.includes(name));
  const shares = yaku
    .slice(0, 3)
    .map(({ name, label, share }) => `${words.yakuName(name, label)} ${Math.round(100 * share)}%`);
  return <p class="note">{[words.averageWin(points(aim.points)), ...shares].join(" · ")}</p>;
}

/** Why the best discard is not the widest. */
export function Reason({ chances: { discards, explanation } }: { chances: Chances }) {
  const words = useWords();
  const [best, widest] = [discards[0]?.tile, explanation?.widest].map((tile) => {
    const [outlook, aim] = [discards.find((it) => it.tile === tile), explanation?.aims.find((it) => it.tile === tile)];
    if (!tile || !outlook || !aim) return undefined;
    return {
      tile,
      tiles: outlook.useful_count,
      expects: points(outlook.score),
      worth: points(aim.points),
      wins: percent(aim.win),
    };
  });
  if (!best || !widest) return null;
  const sentence = best.tile === widest.tile ? words.bestAndWidest(best.tile) : words.betterThanWidest(best, widest);
  return (
    <p class="card reason">
      <WithTiles text={discards[0]?.score === 0 ? words.noWinInTime : sentence} />
    </p>
  );
}

export function Waits({ facts, discard }: { facts: Facts; discard: TileName | null }) {
  const words = useWords();
  const own = (waits: WaitValue[]) => waits.filter((wait) => wait.discard === discard);
  const [silent, declared] = [own(facts.wait_values), own(facts.inRiichi)];
  const worth = (score: WaitValue["ron"]) =>
    score.error ? <i>{score.error === "furiten" ? words.furiten : words.noYaku}</i> : points(score.payments[0]);
  const cell = (wait: WaitValue) => (
    <td>
      {worth(wait.ron)} / {worth(wait.self_draw)}
    </td>
  );
  const yaku = ({ ron, self_draw }: WaitValue): string => {
    const score = ron.error ? self_draw : ron;
    const items = score.error ? [] : score.yaku_items.filter(({ name }) => !COMMONPLACE.includes(name));
    return items.map(({ name }) => words.yakuName(name, facts.names[name] ?? name)).join(" · ");
  };
  return (
    <table class="waits">
      <thead>
        <tr>
          <th scope="col">{words.wait}</th>
          <th scope="col">{declared.length > 0 ? words.silentValues : words.values}</th>
          {declared.length > 0 && <th scope="col">{words.flags.riichi}</th>}
        </tr>
      </thead>
      {silent.map((wait, at) => (
        <tbody key={wait.tile}>
          <tr>
            <th scope="row" rowSpan={yaku(wait) ? 2 : 1}>
              <Tile tile={wait.tile} look={facts.unseen[wait.tile] ? "inline" : "inline gone"} />×
              {facts.unseen[wait.tile]}
            </th>
            {cell(wait)}
            {declared[at] && cell(declared[at])}
          </tr>
          {yaku(wait) && (
            <tr>
              <td class="note" colSpan={declared.length > 0 ? 2 : 1}>
                {yaku(wait)}
              </td>
            </tr>
          )}
        </tbody>
      ))}
    </table>
  );
}
