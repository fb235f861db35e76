/** The leading discards' numbers by turn. An unseen slider lies over the plot, for fingers, keys and screen readers. */

import { useState } from "preact/hooks";
import type { Chances, Numbers, Outlook } from "../../package/generated.js";
import { range, Segments } from "../controls.js";
import { LAST_TURN } from "../position.js";
import { Tile } from "../Tile.js";
import { percent, points, useWords } from "../words/index.js";
import { ownOutlook } from "./parts.js";

/** As many as the look has seat colours. */
const MOST_LINES = 4;

/** Round values from 0 to at least `most`, in two to five steps. */
function ticksUpTo(most: number): number[] {
  const power = 10 ** Math.floor(Math.log10(most / 2));
  const step = power * ([1, 2, 5].find((factor) => 5 * factor * power >= most) ?? 10);
  return range(0, Math.ceil(most / step - 1e-9)).map((count) => count * step);
}

export function Chart({ chances }: { chances: Chances }) {
  const words = useWords();
  const [measure, setMeasure] = useState<keyof Numbers>("score");
  const [chosen, setChosen] = useState(1);
  const own = ownOutlook(chances);
  const lines: Outlook[] = own ? [own] : chances.discards.slice(0, MOST_LINES);
  if (lines.length === 0 || chances.turn === LAST_TURN) return null;

  const turns = range(chances.turn, LAST_TURN);
  const turn = Math.max(chosen, chances.turn);
  const valueAt = (line: Outlook, at: number) => line.by_turn?.[at - chances.turn]?.[measure] ?? 0;
  const format = measure === "score" ? points : percent;
  const most = Math.max(
    measure === "score" ? 10 : 0.01,
    ...lines.flatMap((line) => turns.map((at) => valueAt(line, at))),
  );
  const ticks = ticksUpTo(most);
  const x = (at: number) => (100 * (at - chances.turn)) / (turns.length - 1);
  const y = (value: number) => 100 - (100 * value) / (ticks.at(-1) ?? 1);
  const spoken = lines.map((line) => `${line.tile ? words.tile(line.tile) : ""} ${format(valueAt(line, turn))}`);

  return (
    <div class="card chart">
      <div class="heading">
        <h3>{words.byTurn}</h3>
        <Segments
          label={words.byTurn}
          value={measure}
          values={["score", "win", "ready"] as const}
          text={(name) => words.measures[name]}
          onChange={setMeasure}
        />
      </div>
      <div class="plot">
        <svg aria-hidden="true">
          {ticks.map((value) => (
            <g key={value}>
              <line x1="0" x2="100%" y1={`${y(value)}%`} y2={`${y(value)}%`} />
              <text class="value" x="-8" y={`${y(value)}%`}>
                {measure === "score" ? points(value) : `${Number((100 * value).toFixed(1))}%`}
              </text>
            </g>
          ))}
          {turns
            .filter((at) => turns.length < 12 || at % 2 === 0)
            .map((at) => (
              <text key={at} x={`${x(at)}%`} y="100%" dy="17">
                {at}
              </text>
            ))}
          <line class="cursor" x1={`${x(turn)}%`} x2={`${x(turn)}%`} y1="0" y2="100%" />
          {lines
            .map((line, place) => (
              <g key={line.tile} class={`seat${place}`}>
                <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
                  <polyline points={turns.map((at) => `${x(at)},${y(valueAt(line, at))}`).join(" ")} />
                </svg>
                <circle cx={`${x(turn)}%`} cy={`${y(valueAt(line, turn))}%`} r="4" />
              </g>
            ))
            .reverse()}
        </svg>
        <input
          type="range"
          min={chances.turn}
          max={LAST_TURN}
          value={turn}
          aria-label={`${words.byTurn}: ${words.measures[measure]}`}
          aria-valuetext={`${words.atTurn(turn)}: ${spoken.join(", ")}`}
          onInput={({ currentTarget }) => setChosen(currentTarget.valueAsNumber)}
        />
      </div>
      <p class="legend">
        <span>{words.atTurn(turn)}</span>
        {lines.map((line, place) => (
          <b key={line.tile} class={`seat${place}`}>
            {line.tile && <Tile tile={line.tile} look="inline" />} {format(valueAt(line, turn))}
          </b>
        ))}
      </p>
    </div>
  );
}
