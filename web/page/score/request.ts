/** A win as the engine is asked about it. A setting that is not on show is not sent. */

import type { Flag, Language, ScoreRequest } from "../../package/generated.js";
import { engine } from "../engine.js";
import { type Position, spellHand, spellHeld } from "../position.js";

/** The flags that the engine says such a win can have. */
export function offeredFlags({ melds, self_draw, flags }: Position): Flag[] {
  const known = [spellHeld({ tiles: [], melds }), self_draw, flags.includes("riichi")];
  return JSON.parse(engine.tell("win_flags", JSON.stringify(known)));
}

export const flagsOf = (position: Position): Flag[] =>
  offeredFlags(position).filter((flag) => position.flags.includes(flag));

export function stakes({ self_draw, honba, sticks, three_player, rules }: Position) {
  return { self_draw, honba, sticks, three_player, rules };
}

export function scoreRequest(position: Position, lang: Language): ScoreRequest {
  const [{ seat, round, dora, liable }, flags] = [position, flagsOf(position)];
  const [ura, norths] = [flags.includes("riichi") ? position.ura : [], position.three_player ? position.norths : 0];
  return { hand: spellHand(position), ...stakes(position), seat, round, dora, ura, flags, norths, liable, lang };
}
