/** What the contest's page must show, kept from the text of a log without the library's game. */

import { range } from "../page/controls.js";
import { distanceOf } from "./peer.js";

const SPECIALS = ["DOUBLE", "REVERSE", "PASS"];
const OTHERS = ["E", "S", "W", "N", "B", "F", "Z", ...SPECIALS];
const kindOf = (name = "") =>
  OTHERS.includes(name) ? 27 + OTHERS.indexOf(name) : 9 * "MPS".indexOf(name[1] ?? "") + Number(name[0]) - 1;
const seatOf = (name = "") => name.charCodeAt(0) - 65;
const copies = (tiles: number[], kind: number) => tiles.filter((tile) => tile === kind).length;
const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);

class Place {
  tiles: number[] = [];
  melds: number[][] = [];
  discards: number[] = [];
  taken: number[] = [];
  passed = false;
}

export class ContestTable {
  places = range(0, 3).map(() => new Place());
  /** Every tile that has been face up. */
  seen: number[] = [];
  drawn = 0;
  forward = true;
  discarder = 0;
  /** Who is next, before any lost turn. */
  due = 0;
  skipped: number[] = [];
  /** Whether the last line was a special that changed nobody's turns. */
  idle = false;

  read(line: string): void {
    const [who, verb, ...names] = line.split(/[ ,]/);
    const at = (seat: number) => this.places[seat] as Place;
    const [seat, name = "", tile] = [seatOf(who), names[0], kindOf(names[0])];
    const after = (seat: number) => (seat + (this.forward ? 1 : 3)) % 4;
    const show = (tile: number) => this.seen.push(...at(seat).tiles.splice(at(seat).tiles.indexOf(tile), 1));
    const take = () => {
      const { discards, taken } = at(this.discarder);
      taken.push(...discards.slice(-1));
      return discards.at(-1) as number;
    };
    [this.skipped, this.idle] = [[], false];
    if (verb === "IN") {
      for (; at(this.due).passed; this.due = after(this.due)) {
        at(this.due).passed = false;
        this.skipped.push(this.due);
      }
      this.drawn++;
      at(seat).tiles.push(tile);
    } else if (verb === "OUT") {
      const target = at(name === "PASS" ? seatOf(names[1]) : seat);
      this.idle = SPECIALS.includes(name) && (this.drawn === 148 || (name !== "REVERSE" && target.passed));
      show(tile);
      at(seat).discards.push(tile);
      target.passed ||= name === "PASS";
      this.forward = this.forward !== (name === "REVERSE");
      [this.discarder, this.due] = [seat, name === "DOUBLE" ? seat : after(seat)];
    } else if (verb === "PONG" || verb === "CHOW") {
      const meld = names.map((name) => kindOf(name));
      at(seat).melds.push(meld);
      meld.toSpliced(meld.indexOf(take()), 1).forEach(show);
    } else if (verb === "RON") at(seat).tiles.push(take());
  }

  expected(step: number, line: string, ended: boolean) {
    const seats = this.places.map((place) => {
      const tiles = place.tiles.toSorted((a, b) => a - b);
      const distance = distanceOf(tiles);
      const unseenOf = (useful: number[]) => useful.map((kind) => 4 - copies([...tiles, ...this.seen], kind));
      const usefulTo = (kept: number[]) =>
        range(0, 33).filter((kind) => copies(kept, kind) < 4 && distanceOf([...kept, kind]) < distance);
      const kept = tiles.length % 3 === 1 ? [tiles] : tiles.map((_, out) => tiles.toSpliced(out, 1));
      const options = kept.filter((kept) => distanceOf(kept) === distance).map(usefulTo);
      // Of equally good discards, the contest's strategy takes the last.
      const useful = options.reduce((best, next) => (sum(unseenOf(next)) >= sum(unseenOf(best)) ? next : best), []);
      const [unseen, passed] = [unseenOf(useful), place.passed && !ended && this.drawn < 148];
      return { ...place, tiles, passed, distance, useful, unseen, total: sum(unseen) };
    });
    const { forward, idle, drawn } = this;
    const [charted, skipped] = [Array(4).fill(step + 1), this.skipped.toSorted()];
    return { step, slider: step, charted, line, left: 148 - drawn, forward, skipped, idle, seats };
  }
}
