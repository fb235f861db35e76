/** A decision's moves with their figures, for a review and for the advice on a position. */

import { useState } from "preact/hooks";
import type { Choice } from "../package/generated.js";
import { Tile, WithTiles } from "./Tile.js";
import { tilesOf } from "./tiles.js";
import { percent, points, useWords, type Words } from "./words/index.js";

const FIGURES: Record<keyof Words["columns"], (option: Choice, best: Choice) => string | number> = {
  shanten: ({ distance }) => distance - 1,
  useful: ({ unseen }) => unseen,
  win: ({ win }) => percent(win),
  worth: ({ worth }) => points(worth),
  risk: ({ risk }) => percent(risk),
  value: ({ value }, best) => points(value - best.value),
};
const COLUMNS = Object.keys(FIGURES) as (keyof typeof FIGURES)[];

/** With tiles in mpsz. A plain discard is known by its tile. */
export function moveName(words: Words, { kind, tiles, discard }: Choice): string {
  if (kind === "discard") return discard ?? "";
  return [words.calls[kind], ...tiles, ...(discard ? ["→", discard] : [])].join(" ");
}

/** The options come best first. In practice, one is `picked`. */
export function MoveTable({ options, picked }: { options: Choice[]; picked?: Choice | undefined }) {
  const words = useWords();
  const [showsAll, setShowsAll] = useState(false);
  // The two that are compared come first, where a phone shows them.
  const rank = (option: Choice) => (option.advised ? 0 : option.actual || option === picked ? 1 : 2);

  const rows = (option: Choice) => (
    <tbody key={option.name}>
      <tr>
        <th scope="row">
          <WithTiles text={moveName(words, option)} />
          {option.advised && <span class="tag advised"> {words.advised}</span>}
          {option.actual && <span class="tag actual"> {words.played}</span>}
          {option === picked && <span class="tag"> {words.practice.yours}</span>}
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
    <>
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
    </>
  );
}
