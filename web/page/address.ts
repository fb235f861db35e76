/** The job and the position as the address's fragment, which no browser sends. The keys are a batch line's. */

import { readHand } from "./engine.js";
import {
  FLAGS,
  FU,
  JOBS,
  type Job,
  LAST_TURN,
  LENGTHS,
  type Position,
  PRESETS,
  START,
  spellHand,
  WINDS,
} from "./position.js";
import { escaped, isTile, spell, tilesOf } from "./tiles.js";
import { LANGUAGES } from "./words/index.js";

export interface Address {
  job: Job;
  position: Position;
  /** The parts that could not be read, and were left out. */
  unread: string[];
}

type Settings = Omit<Position, "tiles" | "melds">;
/** Gives undefined for a text that is no such value. */
type Reader<Value> = (text: string) => Value | undefined;

const oneOf =
  <Name extends string>(names: readonly Name[]): Reader<Name> =>
  (text) =>
    names.find((name) => name === text);
const whole =
  (least: number, most: number): Reader<number> =>
  (text) =>
    /^\d+$/.test(text) && least <= Number(text) && Number(text) <= most ? Number(text) : undefined;
const yes: Reader<boolean> = (text) => (text === "true" || text === "false" ? text === "true" : undefined);
const tiles: Reader<string[]> = (text) =>
  /^(\d{1,99}[mpsz]){0,99}$/.test(text) && tilesOf(text).every(isTile) ? tilesOf(text) : undefined;

const matching =
  (pattern: RegExp): Reader<string> =>
  (text) =>
    pattern.test(text) && tilesOf(text).every(isTile) ? text : undefined;
const orNull =
  <Value>(read: Reader<Value>): Reader<Value | null> =>
  (text) =>
    text === "" ? null : read(text);
const byPlayer =
  <Value>(read: Reader<Value>, forNobody = ""): Reader<Value[]> =>
  (text) => {
    const parts = text.split(",");
    const values = (parts.length === 3 ? [...parts, forNobody] : parts).map(read);
    return values.length === 4 && !values.includes(undefined) ? (values as Value[]) : undefined;
  };

export const MOST_COUNTERS = 99;

const READERS: { [Key in keyof Settings]: Reader<Settings[Key]> } = {
  dora: tiles,
  ura: tiles,
  discards: tiles,
  against: tiles,
  seen: tiles,
  seat: oneOf(WINDS),
  round: oneOf(WINDS),
  rules: oneOf(PRESETS),
  three_player: yes,
  turn: whole(1, LAST_TURN),
  detour: whole(0, 4),
  no_riichi: yes,
  self_draw: yes,
  flags: (text) =>
    text.split(",").every(oneOf(FLAGS)) ? FLAGS.filter((flag) => text.split(",").includes(flag)) : undefined,
  honba: whole(0, MOST_COUNTERS),
  sticks: whole(0, MOST_COUNTERS),
  norths: whole(0, 4),
  liable: oneOf(WINDS),
  han: whole(1, 13),
  fu: (text) => FU.find((fu) => String(fu) === text),
  table: yes,
  number: whole(1, 4),
  length: oneOf(LENGTHS),
  draws_left: whole(0, 69),
  from: whole(0, 3),
  rivers: byPlayer(matching(/^(\d[mpsz]\*?_?\^?){0,40}$/)),
  melded: byPlayer(matching(/^(\[\d{3,4}[mpsz]]|\(\d{4}[mpsz]\)){0,4}$/)),
  declared: byPlayer(yes, "false"),
  extracted: byPlayer(whole(0, 4), "0"),
  scores: byPlayer(orNull((text) => (/^-?\d{1,7}$/.test(text) ? Number(text) : undefined))),
};

export function readAddress(fragment: string): Address {
  const address: Address = { job: "discard", position: START, unread: [] };
  // Here a plus is a hand's, and no space.
  for (const [key, text] of new URLSearchParams(fragment.slice(1).replaceAll("+", "%2B"))) {
    const change = readPart(key, text);
    if (change?.position) address.position = { ...address.position, ...change.position };
    else if (change) Object.assign(address, change);
    else address.unread.push(`${key}=${text}`.slice(0, 80));
  }
  return address;
}

function readPart(key: string, text: string): { job?: Job; position?: object } | undefined {
  const [job, language] = [oneOf(JOBS)(text), oneOf(LANGUAGES)(text)];
  if (key === "job") return job && { job };
  if (key === "lang") return language && {};
  if (key === "hand") {
    const { value } = readHand(text);
    return value && { position: value };
  }
  const value = Object.hasOwn(READERS, key) ? READERS[key as keyof Settings](text) : undefined;
  return value === undefined ? undefined : { position: { [key]: value } };
}

export function writeAddress(job: Job, position: Position, language: string | false): string {
  const text = (key: keyof Settings, of: Position): string =>
    READERS[key] === tiles ? spell(of[key] as string[]) : String(of[key]);
  const changed = (Object.keys(READERS) as (keyof Settings)[]).filter(
    (key) => text(key, position) !== text(key, START),
  );
  const hand = escaped(spellHand(position).replaceAll(" ", ""));
  const parts = [job !== "discard" && `job=${job}`, hand && `hand=${hand}`];
  return `#${[...parts, ...changed.map((key) => `${key}=${escaped(text(key, position))}`), language].filter(Boolean).join("&")}`;
}
