/** The first job at a table: every move, the threats, and what a better place needs. */

import { useMemo, useState } from "preact/hooks";
import type { Advice, Advised } from "../../package/generated.js";
import { Answer } from "../Answer.js";
import { Segments, Trouble } from "../controls.js";
import { attempt, engine } from "../engine.js";
import { MoveTable, moveName } from "../moves.js";
import { FULL, sizeOf } from "../position.js";
import { Tile, WithTiles } from "../Tile.js";
import { ALL_KINDS, kindOf, tilesOf } from "../tiles.js";
import type { Desk } from "../useDesk.js";
import { percent, useWords } from "../words/index.js";
import { NeedsCard } from "./NeedsCard.js";
import { description } from "./request.js";

export function TableAdvice({ desk: { position, draft } }: { desk: Desk }) {
  const words = useWords();
  const lang = words.language;
  const isWhole = !draft?.error && sizeOf(position) >= FULL - Number(position.from > 0);
  const { value: advice, error } =
    useMemo(
      () => (isWhole ? attempt(() => engine.ask<Advice>("advise", { ...description(position), lang })) : undefined),
      [position, isWhole, lang],
    ) ?? {};
  return (
    <Answer job="discard">
      {advice && <Moves advice={advice} />}
      {advice && <Threats advice={advice} />}
      {error && <Trouble lead={words.noAdvice} refusal={error} />}
      {!isWhole && <p class="note">{words.tableWelcome}</p>}
      {position.scores.some((score) => score !== null) && <NeedsCard position={position} />}
      {advice?.assumptions && <p class="note">{advice.assumptions}</p>}
    </Answer>
  );
}

function Moves({ advice: { options, turn, draws_left } }: { advice: Advice }) {
  const words = useWords();
  const [best, second] = options as [Advised, Advised?];
  return (
    <section class="card advice">
      <div class="heading">
        <h2 aria-live="polite">
          <WithTiles text={words.bestMove(moveName(words, best))} />
        </h2>
        <p class="note">{`${words.atTurn(turn)} · ${words.left(draws_left)}`}</p>
      </div>
      {second && (
        <p class="reason">
          <WithTiles text={second.reason} />
        </p>
      )}
      <MoveTable options={options} />
    </section>
  );
}

function Threats({ advice: { opponents, dangers, hand } }: { advice: Advice }) {
  const words = useWords();
  const [against, setAgainst] = useState(-1);
  const [chances, held] = [opponents[against]?.dangers ?? dangers, tilesOf(hand.replace(/[[(].*/, "")).map(kindOf)];
  const name = (place: number): string => {
    const { wind, riichi, ready = 0 } = opponents[place] ?? {};
    return wind ? `${words.winds[wind]} ${riichi ? words.flags.riichi : percent(ready)}` : words.everybody;
  };
  return (
    <section class="card threats">
      <h2>{words.dangers}</h2>
      <Segments
        label={words.dangers}
        value={against}
        values={[-1, ...opponents.keys()]}
        text={name}
        onChange={setAgainst}
      />
      <div class="dangers">
        {ALL_KINDS.map((tile) => (
          <span key={tile} class={tile in chances ? (held.includes(tile) ? "holds" : "") : "absent"}>
            <Tile tile={tile} />
            <small style={{ "--risk": Math.min(1, 8 * (chances[tile] ?? 0)) }}>
              {(100 * (chances[tile] ?? 0)).toFixed(1)}
            </small>
          </span>
        ))}
      </div>
      <p class="note">{words.dangersNote}</p>
    </section>
  );
}
