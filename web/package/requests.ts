/** What the functions take: the keys of the command's batch lines. A null is as good as a missing key. */

type Optional<Keys> = { [Key in keyof Keys]?: Keys[Key] | null | undefined };
/** The usual names. Other spellings of them are read too, and a wrong one throws. */
type Named<Name extends string> = Name | (string & {});

/** One text in any notation, such as `123m406p11z`, or a list of names. Numbers need `notation: "numbers"`. */
export type Tiles = string | readonly string[] | readonly number[];
/** Text, a list of names, or the copies of each of the 34 kinds. */
export type Hand = string | readonly string[] | ArrayLike<number>;
export type Wind = Named<"east" | "south" | "west" | "north" | "E" | "S" | "W" | "N">;
export type Language = "en" | "ja" | "zh";
export type Preset = Named<"tenhou" | "mahjong_soul" | "ema" | "ema_2016" | "ema_2025" | "wrc" | "m_league">;
export type Notation = Named<"mpsz" | "contest" | "uva" | "mjai" | "unicode" | "majiang" | "numbers">;
type FlagName =
  "riichi" | "double_riichi" | "ippatsu" | "last_tile" | "haitei" | "houtei" | "rinshan" | "chankan" | "first_draw";
export type Flag = Named<FlagName>;
/** A preset, or the keys of a file of rules, as `{ rules: "wrc", ippatsu: false }`. */
export type GameRules = Preset | Readonly<Record<string, unknown>>;
/** One point on which presets differ. */
export type Rule =
  | "open_tanyao"
  | "red_fives"
  | "ura_dora"
  | "round_up_mangan"
  | "counted_yakuman"
  | "double_yakuman"
  | "dealt_any_wait"
  | "multiple_yakuman"
  | "double_wind_4_fu"
  | "renhou"
  | "stacked_liability"
  | "liable_pays_honba"
  | "four_kongs_liability";

type Common = Record<Rule, boolean> & {
  /** Comes back in the answer. */
  id: unknown;
  /** By default `tenhou`. */
  rules: Preset;
  /** The language of `names`. */
  lang: Language;
  /** The same as `seat: "east"`. */
  dealer: boolean;
};

interface Table {
  /** By default south. */
  seat: Wind;
  /** By default east. */
  round: Wind;
  /** The indicators: `4m` makes `5m` a dora. */
  dora: Tiles;
  /** Reads only this notation. */
  notation: Notation;
}

interface Stakes {
  honba: number;
  /** Riichi sticks on the table. */
  sticks: number;
  three_player: boolean;
}

/** Each flag is a key of its own too. */
interface Win extends Stakes, Record<FlagName, boolean> {
  flags: readonly Flag[];
  /** The ura dora indicators. */
  ura: Tiles;
  /** Extracted norths, among three players. */
  norths: number;
  kita: number;
}

/** Three ways to say one thing. */
type Manner = Record<"self_draw" | "tsumo" | "ron", boolean>;

interface Play {
  /** The player's own discards. They count as seen. */
  discards: Tiles;
  /** Any other tiles in sight. */
  seen: Tiles;
  /** From 1 to 18. `analyze` works out chances only if it is given. */
  turn: number;
  /** How many tiles more than the fewest the hand may take in, from 0 to 4. */
  detour: number;
  /** A closed hand stays silent when it is ready. */
  no_riichi: boolean;
}

interface HandKey {
  /** With its melds: `[555z]` is called, and `(4444p)` a concealed kong. A last tile may follow a `+`. */
  hand: Tiles;
}

export interface AnalyzeRequest extends HandKey, Optional<Common & Table & Win & Play> {
  /** Another player's discard, to be claimed or not. */
  offer?: string | number | null;
  /** One other player's discards, for `safety`. */
  against?: Tiles | null;
  forms?: readonly Named<"standard" | "seven-pairs" | "thirteen-orphans">[] | null;
  /** Melded tiles count toward the four copies. */
  count_melds?: boolean | null;
}

export interface ScoreRequest extends HandKey, Optional<Common & Table & Win & Manner> {
  /** The winning tile, unless the hand ends with it after a `+`. */
  win?: string | number | null;
  /** The seat that fed the last set of a yakuman. */
  liable?: Wind | null;
  pao?: Wind | null;
}

export interface PayRequest extends Optional<Common & Stakes & Manner> {
  han: number;
  /** Needed below 5 han. */
  fu?: number | null;
}

export interface ChancesRequest extends HandKey, Optional<Common & Table & Play> {
  /** Adds `silent` to each discard. */
  compare_riichi?: boolean | null;
  /** Adds `explanation`, and takes several times as long. */
  explain?: boolean | null;
  by_turn?: boolean | null;
  /** Plays each discard on this many shuffled walls. */
  play_out?: number | null;
  seed?: number | null;
}

/** A file's text or bytes: mjlog XML, tenhou.net/6 JSON or its address, or MJAI. Bytes may be gzipped. */
export type LogFile = string | ArrayBuffer | ArrayBufferView;

export interface ReviewRequest {
  log: LogFile;
  /** From 0 to 3; seat 0 dealt first. */
  seat: number;
  /** From 0, in a file of several games. */
  game?: number | null;
  /** A preset in place of the log's own rules, or changes to them. */
  rules?: GameRules | null;
  /** In place of the log's own length. */
  length?: Named<"hanchan" | "east" | "round"> | null;
}
