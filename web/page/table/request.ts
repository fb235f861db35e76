/** A position at a table, as the engine is asked about it. */

import type { Wind } from "../../package/generated.js";
import { type Position, spellHand, WINDS } from "../position.js";

/** The wind of a player, who is counted in turn from the hand's own. */
export const windOf = (position: Position, player: number): Wind =>
  WINDS[(WINDS.indexOf(position.seat) + player) % playersAt(position)] as Wind;

export const playersAt = ({ three_player }: Position): number => (three_player ? 3 : 4);

/** Of three, the player across is the one before. */
export const sideOf = (position: Position, player: number): number =>
  position.three_player && player === 2 ? 3 : player;

function byWind<Value>(position: Position, values: (Value | null | "")[]) {
  const entries = values
    .slice(0, playersAt(position))
    .flatMap((value, player) => (value === null || value === "" ? [] : [[windOf(position, player), value]]));
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

export function setting(position: Position) {
  const { rules, length, round, number, seat, honba, sticks, scores, three_player } = position;
  return {
    rules: { rules, length, three_player },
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
    norths: position.three_player ? byWind(position, position.extracted) : undefined,
    riichi: declared.slice(0, playersAt(position)).flatMap((on, player) => (on ? [windOf(position, player)] : [])),
  };
}
