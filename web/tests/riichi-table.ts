/** What the riichi page must show, kept from an MJAI log without the library. Marks follow tiles as in `readers.js`. */

import { range } from "../page/controls.js";
import { distanceOf } from "./peer.js";

const HONOURS = "ESWNPFC";
const kindOf = (name: string) =>
  /\d/.test(name) ? 9 * "mps".indexOf(name[1] ?? "") + Number(name[0]) - 1 : 27 + HONOURS.indexOf(name[0] ?? "");
export const nameOf = (kind: number) =>
  kind < 27 ? `${(kind % 9) + 1}${"mps"[Math.floor(kind / 9)]}` : HONOURS.charAt(kind - 27);
const sorted = (tiles: string[]) => tiles.toSorted((a, b) => kindOf(a) - kindOf(b) || b.length - a.length);

class Place {
  newest: string | null = null;
  melds: string[][] = [];
  river: string[] = [];
  declares = false;
  stick = false;
  missedAWin = false;
  constructor(
    public tiles: string[],
    public score: number,
  ) {}

  take(...names: string[]): void {
    if (this.newest) this.tiles.push(this.newest);
    this.newest = null;
    for (const name of names) this.tiles.splice(this.tiles.indexOf(name), 1);
  }

  /** The sample has no wait for thirteen orphans. */
  waits(): number[] {
    const kinds = this.tiles.map(kindOf);
    const isPairs = (all: number[]) => all.every((kind) => all.filter((other) => other === kind).length === 2);
    const wins = (all: number[]) => distanceOf(all) === 0 || (all.length === 14 && isPairs(all));
    return kinds.length % 3 === 1 ? range(0, 33).filter((wait) => wins([...kinds, wait])) : [];
  }
}

/** Each step of a log, with its round, its event and its table. */
export function stepsOf(events: ReturnType<typeof JSON.parse>[]) {
  let [places, indicators, name, round, left, honba, sticks] = [[] as Place[], [] as string[], "", -1, 0, 0, 0];
  let offered: [seat: number, tile: string] | undefined;
  return events.flatMap((event) => {
    const { type, actor, target, pai, consumed } = event;
    const place = places[actor] as Place;
    if (offered && /^(tsumo|chi|pon|daiminkan)$/.test(type)) {
      const [owner, tile] = offered;
      for (const other of places.toSpliced(owner, 1)) other.missedAWin ||= other.waits().includes(kindOf(tile));
      offered = undefined;
    }
    if (type === "start_kyoku") {
      places = range(0, 3).map((seat) => new Place([...event.tehais[seat]], event.scores[seat]));
      [indicators, name] = [
        [event.dora_marker],
        `${["East", "South", "West"][kindOf(event.bakaze) - 27]} ${event.kyoku}`,
      ];
      [round, left, honba, sticks, offered] = [round + 1, 70, event.honba, event.kyotaku, undefined];
    } else if (type === "tsumo") [place.newest, left] = [pai, left - 1];
    else if (type === "reach") place.declares = true;
    else if (type === "reach_accepted") [place.stick, place.score, sticks] = [true, place.score - 1000, sticks + 1];
    else if (type === "dahai") {
      place.take(pai);
      place.river.push(`${pai}${place.declares ? " turned" : ""}${event.tsumogiri ? " drawn" : ""}`);
      [place.declares, place.missedAWin, offered] = [false, place.missedAWin && place.stick, [actor, pai]];
    } else if (/^(chi|pon|daiminkan)$/.test(type)) {
      place.take(...consumed);
      place.melds.push(consumed.toSpliced([0, consumed.length, 1, 0][(target + 4 - actor) % 4], 0, `${pai} turned`));
      const { river } = places[target] as Place;
      river.push(`${river.pop()} taken`);
    } else if (type === "kakan") {
      place.take(pai);
      const pon = place.melds.find((meld) => meld.every((tile) => kindOf(tile) === kindOf(pai)));
      pon?.splice(pon.findIndex((tile) => tile.endsWith("turned")) + 1, 0, `${pai} turned`);
      offered = [actor, pai];
    } else if (type === "ankan") {
      place.take(...consumed);
      place.melds.push(["?", ...sorted(consumed).slice(0, 2), "?"]);
    } else if (type === "dora") indicators.push(event.dora_marker);
    else if (type === "hora") [place.newest, sticks] = [actor === target ? place.newest : (offered?.[1] ?? null), 0];
    for (const [seat, place] of places.entries()) place.score += event.deltas?.[seat] ?? 0;
    if (/^(start_game|reach_accepted|end_kyoku|end_game)$/.test(type)) return [];

    const seats = places.map((place) => {
      const [{ newest, melds, score, stick }, waits] = [place, place.waits()];
      const furiten =
        waits.length > 0 && (place.missedAWin || place.river.some((tile) => waits.includes(kindOf(tile))));
      const river = range(0, Math.ceil(place.river.length / 6) - 1).map((row) =>
        place.river.slice(6 * row, 6 * row + 6),
      );
      return { tiles: sorted(place.tiles), newest, melds, river, score, stick, furiten, waits: waits.map(nameOf) };
    });
    return [
      { round, event, table: structuredClone({ round: name, indicators, counts: [left, honba, sticks], seats }) },
    ];
  });
}
