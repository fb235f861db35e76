/** A position at a table, as the engine is asked about it. */

import type { Wind } from "../../package/generated.js";
import { type Position, spellHand, WINDS } from "../position.js";

/** The wind of a player, who is counted in turn from the hand's own. */
export const windOf = ({ seat }: Position, player: number): Wind => WINDS[(WINDS.indexOf(seat) + player) % 4] as Wind;

function byWind<Value>(position: Position, values: (Value | null | "")[]) {
  const entries = values.flatMap((value, player) =>
    value === null || value === "" ? [] : [[windOf(position, player), value]],
  );
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

export function setting(position: Position) {
  const { rules, length, round, number, seat, honba, sticks, scores } = position;
  return {
    rules: { rules, length },
    round: `${round} ${number}`,
    seat,
    honba,
    sticks,
    scores: byWind(position, scores),
  };
}

/** Turn 1 is where the page begins, and so says nothing once there are rivers. */
export function description(position: Position) {
  const { dora, turn, draws_left, from, rivers, melded, declared } = position;
  return {
    ...setting(position),
    hand: spellHand(position),
    dora: dora.join(""),
    turn: turn === 1 && (rivers.some(Boolean) || declared.includes(true)) ? undefined : turn,
    draws_left,
    from: from ? windOf(position, from) : undefined,
    rivers: byWind(position, rivers),
    melds: byWind(position, melded),
    riichi: declared.flatMap((on, player) => (on ? [windOf(position, player)] : [])),
  };
}
