/** From a moment of a replay to the analyser's advice on it. */

import { useState } from "preact/hooks";
import type { LaidMeld } from "../../../package/generated.js";
import { escaped, sorted, spell, spellMarked } from "../../tiles.js";
import { useWords } from "../../words/index.js";
import { placeOf, type Scene, seatsOf, useScene } from "./game.js";

function spellMeld({ kind, upright, sideways }: LaidMeld): string {
  const shown = [...upright, ...sideways].filter((tile) => tile !== null);
  const plain = sorted(shown).at(-1) ?? "";
  return kind === "closed_kan" ? `(${spell([...shown, plain, plain])})` : `[${spell(sorted(shown))}]`;
}

/** The analyser's address, if the nearest seat has just taken a tile or could be offered one. */
function addressOf({ game, step, viewer }: Scene): string | undefined {
  const places = seatsOf(game, viewer).map((seat) => placeOf(step, seat));
  const [own, from] = [placeOf(step, viewer), seatsOf(game, viewer).indexOf(step.seat ?? viewer)];
  if (own.hidden != null || !(from ? /^discard$/ : /^(draw|chi|pon)$/).test(step.kind)) return undefined;
  const { wind, dealer, honba, winds } = step.round;
  const parts = {
    hand: own.tiles + own.melds.map(spellMeld).join("") + (own.newest ? `+${own.newest}` : ""),
    table: true,
    dora: spell(step.indicators),
    rules: game.rules[0],
    length: game.rules[1],
    round: wind,
    number: dealer + 1,
    honba,
    sticks: step.sticks - places.filter(({ stick }) => stick).length,
    seat: winds[viewer],
    turn: Math.min(18, own.river.length + 1),
    draws_left: step.left,
    from,
    rivers: places.map(({ river }) => spellMarked(river.map((tile) => ({ ...tile, called: tile.taken })))),
    melded: places.map(({ melds }, player) => (player ? melds.map(spellMeld).join("") : "")),
    declared: places.map(({ river }) => river.some(({ riichi }) => riichi)),
    scores: places.map(({ score }) => score),
    ...(places.length === 3 && { three_player: true, extracted: places.map(({ norths }) => norths ?? 0) }),
  };
  return `#${escaped(
    Object.entries(parts)
      .map(([key, value]) => `${key}=${value}`)
      .join("&"),
  )}`;
}

/** A page of its own has no engine, so there the address is given to paste into the analyser. */
export function Ask({ inAnalyser }: { inAnalyser: boolean }) {
  const [words, address] = [useWords(), addressOf(useScene())];
  const [shown, setShown] = useState<string>();
  if (!address) return null;
  if (shown === address) {
    return (
      <label id="ask">
        {words.pasteMoment}
        <input type="text" readOnly value={address} ref={(box) => box?.select()} />
      </label>
    );
  }
  return (
    <button type="button" id="ask" onClick={() => (inAnalyser ? location.assign(address) : setShown(address))}>
      {words.askMoment}
    </button>
  );
}
