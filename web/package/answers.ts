/** What the functions return: the command's JSON. Tiles are strings in canonical notation, such as `406m1z`. */

export interface WithId {
  /** The request's, if it had one. */
  id?: unknown;
}

/** With `lang`, the name in that language of each yaku and limit. */
export type Names = Record<string, string>;
export type Limit = "mangan" | "haneman" | "baiman" | "sanbaiman" | "counted_yakuman" | "yakuman";
export type Form = "standard" | "seven-pairs" | "thirteen-orphans";
export type WaitShape = "two_sided" | "middle" | "edge" | "triplet" | "pair" | "orphan";
export type SafetyMark = "discarded" | "suji" | "blocked" | "half_suji" | "honour" | "none";
export type FuSource =
  | "base"
  | "seven_pairs"
  | "closed_ron"
  | "self_draw"
  | "concealed_triplet"
  | "open_triplet"
  | "concealed_kong"
  | "open_kong"
  | "pair"
  | "wait"
  | "open_pinfu";

export interface Payment {
  limit: Limit | null;
  /** The winner's gain, then the losers' changes, largest payment first. */
  payments: [number, number, number, number];
  names?: Names;
}

export interface Score extends Payment {
  error?: undefined;
  /** How many; 0 for a counted one. */
  yakuman: number;
  han: number;
  fu: number;
  /** The sorted names. */
  yaku: string[];
  wait: WaitShape;
  yaku_items: { name: string; english: string; han: number; yakuman: number }[];
  fu_items: { name: FuSource; tile: string | null; fu: number }[];
}

export interface NoScore {
  error: "no_yaku" | "not_winning";
}

export interface Numbers {
  /** The chance of being ready by turn 18. */
  ready: number;
  /** The chance of winning by then. */
  win: number;
  /** The expected points. */
  score: number;
}

export interface Reach {
  distance: number;
  useful: string;
  /** The unseen copies of the useful tiles. */
  useful_count: number;
}

export interface Discard extends Reach {
  tile: string;
  shanten: number;
  /** The useful copies one draw deeper, summed over each useful copy. */
  next_total: number;
}

export interface WaitValue {
  discard: string | null;
  tile: string;
  ron: Score | NoScore | { error: "furiten" };
  self_draw: Score | NoScore;
}

export interface Analysis extends Reach {
  hand: string;
  shanten: number;
  form: Form;
  forms: Partial<Record<Form, number>>;
  blocks: { kind: "set" | "pair" | "partial" | "single" | "empty"; held: string; missing: string }[];
  left_over: string;
  spare: string;
  /** The unseen copies of each of the 34 kinds. */
  unseen: Record<string, number>;
  /** For 3n+2 tiles, best first. They have numbers only with `turn`. */
  discards: (Discard & { [Key in keyof Numbers]?: number | null })[];
  /** For 3n+1 tiles: draws that keep the distance but widen the hand. */
  improvements: { draw: string; unseen: number; discard: Discard }[];
  offer: { tile: string; wins: boolean; claims: { claim: "pong" | "chow"; meld: string; discard: Discard }[] } | null;
  furiten: boolean;
  furiten_discards: string[];
  wait_values: WaitValue[];
  safety: { tile: string; mark: SafetyMark; unseen: number }[];
  chances: ({ turn: number; detour: number; riichi: boolean } & Record<keyof Numbers, number | null>) | null;
  names: Names;
  notes: string[];
}

export interface Outlook extends Numbers, Reach {
  /** The numbers without riichi. */
  silent?: Numbers;
  by_turn?: (Numbers & { turn: number })[];
  play_out?: { walls: number } & Record<keyof Numbers, { value: number; ci95: [number, number] }>;
}

/** What a discard heads for, under the play for the best score. */
export interface Aim {
  tile: string | null;
  win: number;
  /** The means over its wins: of the points, the han from dora, and the copies waited on. */
  points: number;
  dora: number;
  wait: number;
  yaku: { name: string; label: string; share: number }[];
}

/** A hand of 3n+1 tiles has no discards, and has an outlook's keys itself. */
export interface Chances extends Partial<Outlook> {
  hand: string;
  turn: number;
  detour: number;
  riichi: boolean;
  unseen: number;
  hands: number;
  /** Best score first. */
  discards: (Outlook & { tile: string })[];
  explanation?: { aims: Aim[]; widest: string | null; reason: string | null };
  notes: string[];
}

/** An MJAI action. */
export interface Action {
  type: string;
  [key: string]: unknown;
}

export interface Choice {
  action: Action;
  name: string;
  discard: string | null;
  distance: number;
  useful: string;
  unseen: number;
  win: number;
  score: number;
  /** The chance that the discard deals in. */
  risk: number;
  /** All things weighed, in points. */
  value: number;
  actual: boolean;
  advised: boolean;
}

export interface Decision {
  /** Which of the log's rounds, from 0. */
  deal: number;
  /** The place of the log's next event. */
  at: number;
  round: string;
  turn: number;
  hand: string;
  /** The dora indicators. */
  dora: string[];
  offered: string | null;
  actual: Action;
  advised: Action;
  agrees: boolean;
  verdict: "agrees" | "close" | "mistake";
  /** The points by which the advised move is better. */
  cost: number;
  reason: string;
  /** Every move, best first. */
  options: Choice[];
}

export interface Review {
  seat: number;
  player: string;
  agreed: number;
  agreement: number;
  /** The places in `decisions` of up to five mistakes, costliest first. */
  costliest: number[];
  decisions: Decision[];
}
