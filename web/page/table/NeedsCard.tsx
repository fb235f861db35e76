/** The cheapest win for each better place, and the places after a draw. */

import type { Needs } from "../../package/generated.js";
import { range, Trouble } from "../controls.js";
import { attempt, engine } from "../engine.js";
import type { Position } from "../position.js";
import { points, useWords } from "../words/index.js";
import { playersAt, setting, windOf } from "./request.js";

export function NeedsCard({ position }: { position: Position }) {
  const words = useWords();
  const request = {
    ...setting(position),
    sticks: position.sticks + position.declared.slice(0, playersAt(position)).filter(Boolean).length,
  };
  const { value, error } = attempt(() => engine.ask<Needs>("needs", request));
  if (error) return <Trouble lead={words.impossible} refusal={error} />;
  const { seat, place, needs, draws } = value;

  function cell(wanted: number, player: number) {
    const need = needs.find((need) => need.place === wanted && need.from === (seat + player) % playersAt(position));
    if (!need) return <td key={player}>–</td>;
    return (
      <td key={player}>
        {points(need.points) + (need.ends ? "" : "†")}
        {[!need.limit && need, need.usual].map(
          (win) =>
            win && <small key={win.points}>{win.limit ? points(win.points) : words.hanFu(win.han, win.fu)}</small>,
        )}
      </td>
    );
  }
  function afterDraw(ready: boolean): string {
    const places = new Set(draws.filter((draw) => draw.ready[seat] === ready).map((draw) => draw.place));
    return [...places]
      .sort()
      .map((place) => words.places[place - 1])
      .join(" / ");
  }

  return (
    <section class="card needs">
      <h2>{words.needs(words.places[place - 1] ?? "")}</h2>
      {place > 1 && (
        <table>
          <thead>
            <tr>
              <td />
              {range(0, playersAt(position) - 1).map((player) => (
                <th key={player} scope="col">
                  {player ? words.ronFrom(words.winds[windOf(position, player)]) : words.tsumo}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {range(1, place - 1).map((wanted) => (
              <tr key={wanted}>
                <th scope="row">{words.places[wanted - 1]}</th>
                {range(0, playersAt(position) - 1).map((player) => cell(wanted, player))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p>{words.afterDraw(afterDraw(true), afterDraw(false))}</p>
      {place > 1 && <p class="note">{words.needsNote}</p>}
    </section>
  );
}
