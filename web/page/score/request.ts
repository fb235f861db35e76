/** A win as the engine is asked about it. A setting that is not on show is not sent. */

import type { ScoreRequest } from "../../package/requests.js";
import { FLAGS, type Flag, hasCalled, type Position, spellHand } from "../position.js";
import type { Language } from "../words/index.js";

export const inRiichi = (position: Position): boolean => position.flags.includes("riichi") && !hasCalled(position);

/** The switches worth showing beside the others. The engine still judges whatever is on. */
export function offeredFlags(position: Position): Flag[] {
  const offered: Record<Flag, boolean> = {
    riichi: !hasCalled(position),
    ippatsu: inRiichi(position),
    double_riichi: inRiichi(position),
    last_tile: true,
    rinshan: position.self_draw,
    chankan: !position.self_draw,
    first_draw: position.melds.length === 0 && !inRiichi(position),
  };
  return FLAGS.filter((flag) => offered[flag]);
}

export function stakes({ self_draw, honba, sticks, three_player, rules }: Position) {
  return { self_draw, honba, sticks, three_player, rules };
}

export function scoreRequest(position: Position, lang: Language): ScoreRequest {
  const { seat, round, dora, liable } = position;
  const flags = offeredFlags(position).filter((flag) => position.flags.includes(flag));
  const [ura, norths] = [inRiichi(position) ? position.ura : [], position.three_player ? position.norths : 0];
  return { hand: spellHand(position), ...stakes(position), seat, round, dora, ura, flags, norths, liable, lang };
}
