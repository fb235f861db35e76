/** The steps of a contest game, and the sentence for each. */

import type { ContestPlace, ContestStep } from "../../../package/generated.js";
import { tileName } from "../../Tile.js";
import type { Words } from "../../words/index.js";

export type Step = Omit<ContestStep, "places"> & { places: ContestPlace[] };

export const LETTERS = ["A", "B", "C", "D"];
export const isClaim = ({ kind }: Step): boolean => kind === "pong" || kind === "chow";

export function story(words: Words, { kind, seat, tile, other, idle, skipped }: Step): string {
  const letter = (seat: number | null) => LETTERS[seat ?? -1] ?? "";
  const { contest } = words;
  const move = { who: letter(seat), whom: letter(other), what: tileName(words, tile) };
  if (idle) return contest.idle(move, contest.whyIdle(move)[idle]);
  const special = tile === "DOUBLE" || tile === "REVERSE" || tile === "PASS" ? tile : "discard";
  const skips = skipped.length > 0 ? contest.skipped(skipped.map(letter)) : "";
  return skips + contest.story(move)[kind === "discard" ? special : kind];
}
