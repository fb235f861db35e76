/** What the player has entered, and the edits to it. The engine judges all of it; nothing here knows what wins. */

import type { Flag, Wind } from "../package/generated.js";
import {
  ALL_KINDS,
  kindOf,
  markedTilesOf,
  pickAtRandom,
  sorted,
  spell,
  type TileName,
  tilesOf,
  without,
} from "./tiles.js";

export const FULL = 14;
export const LAST_TURN = 18;
export const FU = [20, 25, 30, 40, 50, 60, 70, 80, 90, 100, 110];
export const JOBS = ["discard", "score", "review"] as const;
export const WINDS = ["east", "south", "west", "north"] as const;
export const PRESETS = ["tenhou", "mahjong_soul", "m_league", "wrc", "ema_2025", "ema_2016"] as const;
export const FLAGS = ["riichi", "ippatsu", "double_riichi", "last_tile", "rinshan", "chankan", "first_draw"] as const;
export const LENGTHS = ["hanchan", "east", "round"] as const;
export const PILES = ["dora", "ura", "discards", "against", "seen"] as const;

/** The piles that are in sight while a hand is played. */
export const IN_PLAY = ["dora", "discards", "against", "seen"] as const;

export type Job = (typeof JOBS)[number];
export type Preset = (typeof PRESETS)[number];
export type Pile = (typeof PILES)[number];

export interface Meld {
  tiles: TileName[];
  concealed: boolean;
}

export interface Hand {
  /** In the order of entry. The last of a full hand is the drawn or winning one. */
  tiles: TileName[];
  melds: Meld[];
}

export interface Position extends Hand, Record<Pile, TileName[]> {
  seat: Wind;
  round: Wind;
  rules: Preset;
  three_player: boolean;
  turn: number;
  detour: number | null;
  no_riichi: boolean;
  self_draw: boolean;
  flags: Flag[];
  honba: number;
  sticks: number;
  norths: number;
  liable: Wind | null;
  /** For payments without a hand. */
  han: number | null;
  fu: number;
  /** Whether the hand is asked about at a table. All that follows is for that. */
  table: boolean;
  /** Which round of its wind, from 1. */
  number: number;
  length: (typeof LENGTHS)[number];
  draws_left: number | null;
  /** The player whose last discard is to be answered; 0 for none. */
  from: number;
  /** By player, in turn from the hand's own. A river's tiles carry the engine's marks. */
  rivers: string[];
  melded: string[];
  declared: boolean[];
  scores: (number | null)[];
  /** Their norths, among three players. */
  extracted: number[];
}

export const START: Position = {
  tiles: [],
  melds: [],
  dora: [],
  ura: [],
  discards: [],
  against: [],
  seen: [],
  seat: "south",
  round: "east",
  rules: "tenhou",
  three_player: false,
  turn: 1,
  detour: null,
  no_riichi: false,
  self_draw: false,
  flags: [],
  honba: 0,
  sticks: 0,
  norths: 0,
  liable: null,
  han: null,
  fu: 30,
  table: false,
  number: 1,
  length: "hanchan",
  draws_left: null,
  from: 0,
  rivers: ["", "", "", ""],
  melded: ["", "", "", ""],
  declared: [false, false, false, false],
  extracted: [0, 0, 0, 0],
  scores: [null, null, null, null],
};

export const sizeOf = ({ tiles, melds }: Hand): number => tiles.length + 3 * melds.length;

/** The concealed tiles as they are shown: sorted, and in a full hand with the last apart. */
export function layOut(hand: Hand): { row: TileName[]; last: TileName | undefined } {
  const full = sizeOf(hand) === FULL;
  return { row: sorted(full ? hand.tiles.slice(0, -1) : hand.tiles), last: full ? hand.tiles.at(-1) : undefined };
}

export const spellMeld = ({ tiles, concealed }: Meld): string =>
  concealed ? `(${spell(tiles)})` : `[${spell(tiles)}]`;

/** As `score` reads it, with the last tile after a `+`. */
export function spellHand(hand: Hand): string {
  const { row, last } = layOut(hand);
  return [spell(row), ...hand.melds.map(spellMeld), last && `+ ${last}`].filter(Boolean).join(" ");
}

/** As `analyze` reads it, which would take a tile after a `+` for another player's. */
export function spellHeld({ tiles, melds }: Hand): string {
  return [spell(sorted(tiles)), ...melds.map(spellMeld)].join(" ");
}

/** Whether these tiles can join the hand and the piles without a fifth copy. */
export function hasCopies(position: Position, piles: readonly Pile[], added: readonly TileName[]): boolean {
  const melded = position.melds.flatMap((meld) => meld.tiles);
  const lying = position.rivers.flatMap(markedTilesOf).filter(({ called }) => !called);
  const atTable = [...position.dora, ...lying.map(({ tile }) => tile), ...position.melded.flatMap(tilesOf)];
  const others = position.table && piles === IN_PLAY ? atTable : piles.flatMap((pile) => position[pile]);
  const all = [...added, ...position.tiles, ...melded, ...others].map(kindOf);
  return added.every((tile) => all.filter((other) => other === kindOf(tile)).length <= 4);
}

/** The next hand at the same table. */
export function cleared({ seat, round, rules, three_player, table, number, length }: Position): Position {
  return { ...START, seat, round, rules, three_player, table, number, length };
}

/** More than this many tiles gone at once is another hand, and no edit of the last one. */
const MOST_REPLACED = 2;

/** With a hand that was typed or pasted. What was played of another hand does not stay. */
export function withHand(position: Position, hand: Hand): Position {
  const kinds = ({ tiles, melds }: Hand) => [...tiles, ...melds.flatMap((meld) => meld.tiles)].map(kindOf);
  const gone = kinds(hand).reduce(without, kinds(position));
  return { ...(gone.length > MOST_REPLACED ? cleared(position) : position), ...hand };
}

/** Where a suit has a red five, any four of its fives include it. */
export function withRedFives(position: Position): Position {
  const groups = [...position.melds.map((meld) => meld.tiles), position.tiles].map((tiles) => [...tiles]);
  for (const five of ["5m", "5p", "5s"]) {
    const group = groups.find((tiles) => tiles.includes(five));
    const plain = groups.flat().filter((tile) => tile === five);
    if (group && plain.length === 4) group[group.lastIndexOf(five)] = five.replace("5", "0");
  }
  const melds = position.melds.map((meld, at) => ({ ...meld, tiles: groups[at] ?? [] }));
  return { ...position, melds, tiles: groups.at(-1) ?? [] };
}

export function discarded(position: Position, tile: TileName): Position {
  return { ...position, tiles: without(position.tiles, tile), discards: [...position.discards, tile] };
}

/** A five is the red one if the suit has one and its three plain ones are in sight. There is no draw after the last turn. */
export function drawn(position: Position, tile: TileName, redFives: boolean): Position | undefined {
  const seen = [position.tiles, ...position.melds.map((meld) => meld.tiles), ...IN_PLAY.map((pile) => position[pile])];
  const isRed = redFives && /5[mps]/.test(tile) && seen.flat().filter((other) => other === tile).length >= 3;
  const tiles = [...position.tiles, isRed ? tile.replace("5", "0") : tile];
  return position.turn < LAST_TURN ? { ...position, tiles, turn: position.turn + 1 } : undefined;
}

export function dealt(position: Position): Position {
  const wall = Object.fromEntries(ALL_KINDS.map((tile) => [tile, 4]));
  const [indicator = "", ...tiles] = Array.from({ length: FULL + 1 }, () => {
    const tile = pickAtRandom(wall) as TileName;
    wall[tile] = (wall[tile] ?? 0) - 1;
    return tile;
  });
  return { ...cleared(position), three_player: false, tiles, dora: [indicator] };
}
