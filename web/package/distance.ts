/** Distances, which are all that the entry `suitwise/distance` has. Bad input throws an `Error`. */

import { kindOf } from "./engine.js";
import { engine } from "./instance.js";

/** Text, a list of names, or the copies of each of the 34 kinds. */
export type Hand = string | readonly string[] | ArrayLike<number>;

const KINDS = 34;

/** The fewest tiles that must come for a hand to win: 0 is a win, 1 is ready. It is the shanten number plus one. */
export function distance(hand: Hand): number {
  if (typeof hand === "string") return engine.distance(hand);
  const isList = Array.isArray(hand) || (ArrayBuffer.isView(hand) && "length" in hand);
  if (!isList) throw new TypeError(`expected a hand as text, a list of names or 34 counts, found ${kindOf(hand)}`);
  const items = Array.from<unknown>(hand);
  if (items.every((item) => typeof item === "string")) return engine.distance(items.join(" "));
  const isCount = (item: unknown): item is number => [0, 1, 2, 3, 4].includes(item as number);
  if (items.length !== KINDS || !items.every(isCount)) throw new Error("expected 34 counts, each from 0 to 4");
  return engine.distanceOfCounts(Uint8Array.from(items));
}

/** The distance less one: -1 is a win, and 0 is ready. */
export function shanten(hand: Hand): number {
  return distance(hand) - 1;
}
