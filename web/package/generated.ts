// Generated from the Rust types by `SUITWISE_WRITE=1 cargo test --lib generated`. Do not edit.

type Four<Item> = [Item, Item, Item, Item];
/** One text in any notation, such as `123m406p11z`, or a list of names. Numbers need `notation: "numbers"`. */
export type Tiles = string | readonly string[] | readonly number[];
/** A request's `id` comes back in its answer. */
export interface WithId {
  id?: unknown;
}

export interface AnalyzeRequest extends WithId {
  /** With its melds: `[555z]` is called, and `(4444p)` a concealed kong. A last tile may follow a `+`. */
  hand: Tiles;
  /** The player's wind; south by default. */
  seat?: "east" | "south" | "west" | "north" | (string & {}) | null | undefined;
  /** The same as the east seat. */
  dealer?: boolean | null | undefined;
  /** The round's wind; east by default. */
  round?: "east" | "south" | "west" | "north" | (string & {}) | null | undefined;
  /** The indicators: `4m` makes `5m` a dora. */
  dora?: Tiles | null | undefined;
  /** The ura dora indicators. */
  ura?: Tiles | null | undefined;
  /** The names of any of the nine keys that follow. */
  flags?: ReadonlyArray<"riichi" | "double_riichi" | "ippatsu" | "last_tile" | "rinshan" | "chankan" | "first_draw" | (string & {})> | null | undefined;
  /** The player declared riichi. */
  riichi?: boolean | null | undefined;
  /** The same on their first discard. */
  double_riichi?: boolean | null | undefined;
  /** The win came within one turn of the riichi. */
  ippatsu?: boolean | null | undefined;
  /** The tile was the wall's last, or the discard after it. */
  last_tile?: boolean | null | undefined;
  /** The last tile, self-drawn. */
  haitei?: boolean | null | undefined;
  /** The last tile, on a discard. */
  houtei?: boolean | null | undefined;
  /** The tile was the replacement for a kong or an extracted north. */
  rinshan?: boolean | null | undefined;
  /** The tile was robbed from a kong. */
  chankan?: boolean | null | undefined;
  /** The win came on the first draw, or on a discard before it. */
  first_draw?: boolean | null | undefined;
  /** The repeat counters. */
  honba?: number | null | undefined;
  /** The riichi sticks on the table. */
  sticks?: number | null | undefined;
  /** Three play. */
  three_player?: boolean | null | undefined;
  /** Among three players, the extracted norths. */
  norths?: number | null | undefined;
  /** Among three players, the extracted norths. */
  kita?: number | null | undefined;
  /** The player's own discards. They count as seen, and in an analysis they decide furiten. */
  discards?: Tiles | null | undefined;
  /** One other player's discards. They count as seen, and decide `safety`. */
  against?: Tiles | null | undefined;
  /** Any other tiles in sight outside the hand. */
  seen?: Tiles | null | undefined;
  /** Another player's discard, to be claimed or not. Leave it out of `seen`. */
  offer?: string | number | null | undefined;
  /** The forms that win; all three by default. */
  forms?: ReadonlyArray<"standard" | "seven-pairs" | "thirteen-orphans" | (string & {})> | null | undefined;
  /** Melded tiles count toward the four copies. */
  count_melds?: boolean | null | undefined;
  /** From 1 to 18; `18 - turn` draws are to come. An analysis has chances only if it is given. */
  turn?: number | null | undefined;
  /** How many tiles more than the fewest the hand may take in, from 0 to 4. */
  detour?: number | null | undefined;
  /** A closed hand stays silent when it is ready, and may change its wait. */
  no_riichi?: boolean | null | undefined;
  /** The preset; `tenhou` by default. Each of its scoring rules is a key too. */
  rules?: "tenhou" | "mahjong_soul" | "ema" | "ema_2025" | "wrc" | "m_league" | (string & {}) | null | undefined;
  /** The language of the names of yaku and limits. */
  lang?: "en" | "ja" | "zh" | (string & {}) | null | undefined;
  /** Reads tiles in this notation only. */
  notation?: "mpsz" | "contest" | "uva" | "mjai" | "unicode" | "majiang" | "numbers" | (string & {}) | null | undefined;
  /** An open hand can score tanyao (kuitan) */
  open_tanyao?: boolean | null | undefined;
  /** Each suit has a red five, which adds a han */
  red_fives?: boolean | null | undefined;
  /** A win in riichi counts the ura dora */
  ura_dora?: boolean | null | undefined;
  /** 4 han 30 fu and 3 han 60 fu pay a mangan (kiriage) */
  round_up_mangan?: boolean | null | undefined;
  /** 13 han pay a yakuman, not a sanbaiman (kazoe) */
  counted_yakuman?: boolean | null | undefined;
  /** Daisuushii, and the special waits of kokushi, suuankou and chuuren, count twice */
  double_yakuman?: boolean | null | undefined;
  /** The dealer's first 14 tiles have those special waits, whichever tile is named */
  dealt_any_wait?: boolean | null | undefined;
  /** Different yakuman add up */
  multiple_yakuman?: boolean | null | undefined;
  /** A pair that is both winds gives 4 fu, not 2 */
  double_wind_4_fu?: boolean | null | undefined;
  /** A win on a discard before the first draw pays at least a mangan */
  renhou?: boolean | null | undefined;
  /** A liable player answers for all the hand's yakuman, not only the fed one */
  stacked_liability?: boolean | null | undefined;
  /** A liable player pays the honba when another discards */
  liable_pays_honba?: boolean | null | undefined;
  /** Feeding the fourth kong makes a player liable */
  four_kongs_liability?: boolean | null | undefined;
}

export interface ScoreRequest extends WithId {
  /** With its melds: `[555z]` is called, and `(4444p)` a concealed kong. A last tile may follow a `+`. */
  hand: Tiles;
  /** The winning tile, unless the hand ends with it after a `+`. */
  win?: string | number | null | undefined;
  /** The winner drew the tile. */
  self_draw?: boolean | null | undefined;
  /** The winner drew the tile. */
  tsumo?: boolean | null | undefined;
  /** The tile was a discard, as it is by default. */
  ron?: boolean | null | undefined;
  /** The player's wind; south by default. */
  seat?: "east" | "south" | "west" | "north" | (string & {}) | null | undefined;
  /** The same as the east seat. */
  dealer?: boolean | null | undefined;
  /** The round's wind; east by default. */
  round?: "east" | "south" | "west" | "north" | (string & {}) | null | undefined;
  /** The indicators: `4m` makes `5m` a dora. */
  dora?: Tiles | null | undefined;
  /** The ura dora indicators. */
  ura?: Tiles | null | undefined;
  /** The names of any of the nine keys that follow. */
  flags?: ReadonlyArray<"riichi" | "double_riichi" | "ippatsu" | "last_tile" | "rinshan" | "chankan" | "first_draw" | (string & {})> | null | undefined;
  /** The player declared riichi. */
  riichi?: boolean | null | undefined;
  /** The same on their first discard. */
  double_riichi?: boolean | null | undefined;
  /** The win came within one turn of the riichi. */
  ippatsu?: boolean | null | undefined;
  /** The tile was the wall's last, or the discard after it. */
  last_tile?: boolean | null | undefined;
  /** The last tile, self-drawn. */
  haitei?: boolean | null | undefined;
  /** The last tile, on a discard. */
  houtei?: boolean | null | undefined;
  /** The tile was the replacement for a kong or an extracted north. */
  rinshan?: boolean | null | undefined;
  /** The tile was robbed from a kong. */
  chankan?: boolean | null | undefined;
  /** The win came on the first draw, or on a discard before it. */
  first_draw?: boolean | null | undefined;
  /** The repeat counters. */
  honba?: number | null | undefined;
  /** The riichi sticks on the table. */
  sticks?: number | null | undefined;
  /** Three play. */
  three_player?: boolean | null | undefined;
  /** Among three players, the extracted norths. */
  norths?: number | null | undefined;
  /** Among three players, the extracted norths. */
  kita?: number | null | undefined;
  /** The seat that fed a yakuman's last set, unless it also discarded the winning tile. */
  liable?: "east" | "south" | "west" | "north" | (string & {}) | null | undefined;
  /** The seat that fed a yakuman's last set, unless it also discarded the winning tile. */
  pao?: "east" | "south" | "west" | "north" | (string & {}) | null | undefined;
  /** The preset; `tenhou` by default. Each of its scoring rules is a key too. */
  rules?: "tenhou" | "mahjong_soul" | "ema" | "ema_2025" | "wrc" | "m_league" | (string & {}) | null | undefined;
  /** The language of the names of yaku and limits. */
  lang?: "en" | "ja" | "zh" | (string & {}) | null | undefined;
  /** Reads tiles in this notation only. */
  notation?: "mpsz" | "contest" | "uva" | "mjai" | "unicode" | "majiang" | "numbers" | (string & {}) | null | undefined;
  /** An open hand can score tanyao (kuitan) */
  open_tanyao?: boolean | null | undefined;
  /** Each suit has a red five, which adds a han */
  red_fives?: boolean | null | undefined;
  /** A win in riichi counts the ura dora */
  ura_dora?: boolean | null | undefined;
  /** 4 han 30 fu and 3 han 60 fu pay a mangan (kiriage) */
  round_up_mangan?: boolean | null | undefined;
  /** 13 han pay a yakuman, not a sanbaiman (kazoe) */
  counted_yakuman?: boolean | null | undefined;
  /** Daisuushii, and the special waits of kokushi, suuankou and chuuren, count twice */
  double_yakuman?: boolean | null | undefined;
  /** The dealer's first 14 tiles have those special waits, whichever tile is named */
  dealt_any_wait?: boolean | null | undefined;
  /** Different yakuman add up */
  multiple_yakuman?: boolean | null | undefined;
  /** A pair that is both winds gives 4 fu, not 2 */
  double_wind_4_fu?: boolean | null | undefined;
  /** A win on a discard before the first draw pays at least a mangan */
  renhou?: boolean | null | undefined;
  /** A liable player answers for all the hand's yakuman, not only the fed one */
  stacked_liability?: boolean | null | undefined;
  /** A liable player pays the honba when another discards */
  liable_pays_honba?: boolean | null | undefined;
  /** Feeding the fourth kong makes a player liable */
  four_kongs_liability?: boolean | null | undefined;
}

export interface PayRequest extends WithId {
  /** From 1; more than 13 pay as 13. */
  han: number;
  /** Needed below 5 han. */
  fu?: number | null | undefined;
  /** The winner drew the tile. */
  self_draw?: boolean | null | undefined;
  /** The winner drew the tile. */
  tsumo?: boolean | null | undefined;
  /** The tile was a discard, as it is by default. */
  ron?: boolean | null | undefined;
  /** The same as the east seat. */
  dealer?: boolean | null | undefined;
  /** The repeat counters. */
  honba?: number | null | undefined;
  /** The riichi sticks on the table. */
  sticks?: number | null | undefined;
  /** Three play. */
  three_player?: boolean | null | undefined;
  /** The preset; `tenhou` by default. Each of its scoring rules is a key too. */
  rules?: "tenhou" | "mahjong_soul" | "ema" | "ema_2025" | "wrc" | "m_league" | (string & {}) | null | undefined;
  /** The language of the names of yaku and limits. */
  lang?: "en" | "ja" | "zh" | (string & {}) | null | undefined;
  /** An open hand can score tanyao (kuitan) */
  open_tanyao?: boolean | null | undefined;
  /** Each suit has a red five, which adds a han */
  red_fives?: boolean | null | undefined;
  /** A win in riichi counts the ura dora */
  ura_dora?: boolean | null | undefined;
  /** 4 han 30 fu and 3 han 60 fu pay a mangan (kiriage) */
  round_up_mangan?: boolean | null | undefined;
  /** 13 han pay a yakuman, not a sanbaiman (kazoe) */
  counted_yakuman?: boolean | null | undefined;
  /** Daisuushii, and the special waits of kokushi, suuankou and chuuren, count twice */
  double_yakuman?: boolean | null | undefined;
  /** The dealer's first 14 tiles have those special waits, whichever tile is named */
  dealt_any_wait?: boolean | null | undefined;
  /** Different yakuman add up */
  multiple_yakuman?: boolean | null | undefined;
  /** A pair that is both winds gives 4 fu, not 2 */
  double_wind_4_fu?: boolean | null | undefined;
  /** A win on a discard before the first draw pays at least a mangan */
  renhou?: boolean | null | undefined;
  /** A liable player answers for all the hand's yakuman, not only the fed one */
  stacked_liability?: boolean | null | undefined;
  /** A liable player pays the honba when another discards */
  liable_pays_honba?: boolean | null | undefined;
  /** Feeding the fourth kong makes a player liable */
  four_kongs_liability?: boolean | null | undefined;
}

export interface ChancesRequest extends WithId {
  /** With its melds: `[555z]` is called, and `(4444p)` a concealed kong. A last tile may follow a `+`. */
  hand: Tiles;
  /** The player's wind; south by default. */
  seat?: "east" | "south" | "west" | "north" | (string & {}) | null | undefined;
  /** The same as the east seat. */
  dealer?: boolean | null | undefined;
  /** The round's wind; east by default. */
  round?: "east" | "south" | "west" | "north" | (string & {}) | null | undefined;
  /** The indicators: `4m` makes `5m` a dora. */
  dora?: Tiles | null | undefined;
  /** Three play. */
  three_player?: boolean | null | undefined;
  /** Among three players, the extracted norths. */
  norths?: number | null | undefined;
  /** Among three players, the extracted norths. */
  kita?: number | null | undefined;
  /** The player's own discards. They count as seen, and in an analysis they decide furiten. */
  discards?: Tiles | null | undefined;
  /** Any other tiles in sight outside the hand. */
  seen?: Tiles | null | undefined;
  /** From 1 to 18; `18 - turn` draws are to come. An analysis has chances only if it is given. */
  turn?: number | null | undefined;
  /** How many tiles more than the fewest the hand may take in, from 0 to 4. */
  detour?: number | null | undefined;
  /** A closed hand stays silent when it is ready, and may change its wait. */
  no_riichi?: boolean | null | undefined;
  /** Adds the numbers for staying silent. By default `explain` does so for a ready hand. */
  compare_riichi?: boolean | null | undefined;
  /** Adds what the leading discards head for, and takes several times as long. */
  explain?: boolean | null | undefined;
  /** Adds the numbers for each later turn. */
  by_turn?: boolean | null | undefined;
  /** Plays each discard on this many shuffled walls. */
  play_out?: number | null | undefined;
  /** The seed of those walls. */
  seed?: number | null | undefined;
  /** The preset; `tenhou` by default. Each of its scoring rules is a key too. */
  rules?: "tenhou" | "mahjong_soul" | "ema" | "ema_2025" | "wrc" | "m_league" | (string & {}) | null | undefined;
  /** The language of the names of yaku and limits. */
  lang?: "en" | "ja" | "zh" | (string & {}) | null | undefined;
  /** Reads tiles in this notation only. */
  notation?: "mpsz" | "contest" | "uva" | "mjai" | "unicode" | "majiang" | "numbers" | (string & {}) | null | undefined;
  /** An open hand can score tanyao (kuitan) */
  open_tanyao?: boolean | null | undefined;
  /** Each suit has a red five, which adds a han */
  red_fives?: boolean | null | undefined;
  /** A win in riichi counts the ura dora */
  ura_dora?: boolean | null | undefined;
  /** 4 han 30 fu and 3 han 60 fu pay a mangan (kiriage) */
  round_up_mangan?: boolean | null | undefined;
  /** 13 han pay a yakuman, not a sanbaiman (kazoe) */
  counted_yakuman?: boolean | null | undefined;
  /** Daisuushii, and the special waits of kokushi, suuankou and chuuren, count twice */
  double_yakuman?: boolean | null | undefined;
  /** The dealer's first 14 tiles have those special waits, whichever tile is named */
  dealt_any_wait?: boolean | null | undefined;
  /** Different yakuman add up */
  multiple_yakuman?: boolean | null | undefined;
  /** A pair that is both winds gives 4 fu, not 2 */
  double_wind_4_fu?: boolean | null | undefined;
  /** A win on a discard before the first draw pays at least a mangan */
  renhou?: boolean | null | undefined;
  /** A liable player answers for all the hand's yakuman, not only the fed one */
  stacked_liability?: boolean | null | undefined;
  /** A liable player pays the honba when another discards */
  liable_pays_honba?: boolean | null | undefined;
  /** Feeding the fourth kong makes a player liable */
  four_kongs_liability?: boolean | null | undefined;
}

/** Every move of a position, and what threatens there. It serialises as the JSON of `riichi advise --json`. */
export interface Advice {
  /** The seat, from 0 to 3. */
  seat: number;
  /** Its wind. */
  wind: Wind;
  /** The round, as `East 1`. */
  round: string;
  /** One more than the seat's discards so far. */
  turn: number;
  /** The draws left in the wall. */
  draws_left: number;
  /** The scores, by seat. */
  scores: Array<number>;
  /** The hand, with the drawn tile. */
  hand: string;
  /** The dora indicators. */
  dora: Array<string>;
  /** Another player's tile, if the decision is about one. */
  offered: string | null;
  /** The best move, as an MJAI answer. */
  advised: { type: string; [key: string]: unknown };
  /** Every move, best first. */
  options: Array<Advised>;
  /** The other seats, in turn order. */
  opponents: Array<Threat>;
  /** For each kind in the game, the chance that it would deal in now. */
  dangers: Record<string, number>;
  /** What the position's description left out. */
  assumed: Array<Assumed>;
  /** The same as a sentence; empty if it left nothing out. */
  assumptions: string;
}

/** One move, beside the best. */
export interface Advised {
  /** The action, as an MJAI answer. */
  action: { type: string; [key: string]: unknown };
  /** The move in words, as `pong with 5z 5z, discard 1m`. */
  name: string;
  /** Its sort. */
  kind: MoveKind;
  /** The hand's tiles that a call or a kong takes. */
  tiles: Array<string>;
  /** The discard that is the action, or follows it. */
  discard: string | null;
  /** The hand's distance afterwards. */
  distance: number;
  /** Its useful tiles. */
  useful: string;
  /** Their unseen copies. */
  unseen: number;
  /** The chance of winning the round, unless the discard deals in. */
  win: number;
  /** The points expected from winning. */
  score: number;
  /** The mean worth of a win, to a hundred points. For a ready hand it is exact. */
  worth: number;
  /** The chance that the discard deals in. */
  risk: number;
  /** All things weighed, in points. */
  value: number;
  /** How it compares with the best move. */
  verdict: Verdict;
  /** Whether the player made this move. */
  actual: boolean;
  /** Whether the adviser would. */
  advised: boolean;
  /** Why the best move is better, in words; empty for that one. */
  reason: string;
  /** The same as data. */
  why: Reason;
  /** What came of playing it out, if it was. */
  rollouts: RolloutOutcome | null;
}

/** What a discard heads for, under the play for the best score. `points`, `dora` and `wait` are means over its wins. */
export interface Aim {
  tile: string | null;
  win: number;
  points: number;
  dora: number;
  wait: number;
  yaku: Array<Share>;
}

/** All that there is to say of a hand. Counts are of unseen tiles. */
export interface Analysis {
  /** The hand. */
  hand: Hand;
  /** Its distance. */
  distance: number;
  /** That less one. */
  shanten: number;
  /** The distance to each form that the variant allows and the melds leave open. */
  forms: Record<string, number>;
  /** The nearest form, which `blocks` and `left_over` spell out. */
  form: string;
  blocks: Array<Block>;
  left_over: string;
  /** The tiles that would shorten the distance, whether or not a copy is left. */
  useful: TileSet;
  /** Their unseen copies. */
  useful_count: number;
  /** The tiles that can go without lengthening the distance. */
  spare: TileSet;
  /** The unseen copies of every kind. */
  unseen: Record<string, number>;
  /** For 3n+2 tiles, one discard for each kind in the hand, the best first. */
  discards: Array<Discard>;
  /** For 3n+1 tiles, the draws that widen the hand, the widest first. */
  improvements: Array<Improvement>;
  /** What the hand can do with the tile on offer, if one was given. */
  offer: Offer | null;
  /** Whether the hand is ready but may not win on a discard. For 3n+2 tiles, after the best discard. */
  furiten: boolean;
  /** The discards that would leave the hand furiten. */
  furiten_discards: Array<string>;
  /** For a ready hand that Japanese scoring covers: what each wait is worth. */
  wait_values: Array<WaitValue>;
  /** With `against`: one for each kind in the hand. */
  safety: Array<Safety>;
  /** With `turn`: the chances of the hand, or of its best discard. */
  chances: HandRating | null;
  /** With `lang`: the name in that language of each yaku and limit in `wait_values`. */
  names: Record<string, string>;
  /** What whoever asked should know, such as why the waits have no values. */
  notes: Array<string>;
}

export type Assumed = "round" | "seat" | "scores" | "dora" | "turn" | "rivers" | "riichi";

/** The chances of being ready and of winning by turn 18, and the expected points. Each has its own best play. */
export interface AtTurn {
  turn: number;
  ready: number;
  win: number;
  score: number;
}

/** A part of the nearest winning hand: a `set`, `pair`, `partial` set, `single` tile or `empty` place. */
export interface Block {
  kind: string;
  held: string;
  missing: string;
}

/** The chances of each discard. A hand of 3n+1 tiles has no discards, and has the keys of one itself. */
export interface Chances {
  hand: Hand;
  turn: number;
  detour: number;
  /** Whether the hand declares riichi once it is ready. */
  riichi: boolean;
  /** The tiles that the first draw comes from. */
  unseen: number;
  /** The hands in reach. */
  hands: number;
  /** Best first. */
  discards: Array<Outlook>;
  /** What whoever asked should know, such as that the hand is complete already. */
  notes: Array<string>;
  by_turn?: Array<AtTurn>;
  distance?: number;
  /** Present if the numbers are estimates, since the hand is far from winning. */
  estimated?: boolean | null;
  explanation?: Explanation | null;
  play_out?: PlayOut | null;
  ready?: number;
  score?: number;
  /** The numbers if the hand never declares riichi. */
  silent?: Numbers | null;
  tile?: string | null;
  useful?: TileSet;
  useful_count?: number;
  win?: number;
}

/** One move of a decision, with its figures. */
export interface Choice {
  /** The action, as an MJAI answer. */
  action: { type: string; [key: string]: unknown };
  /** The move in words, as `pong with 5z 5z, discard 1m`. */
  name: string;
  /** Its sort. */
  kind: MoveKind;
  /** The hand's tiles that a call or a kong takes. */
  tiles: Array<string>;
  /** The discard that is the action, or follows it. */
  discard: string | null;
  /** The hand's distance afterwards. */
  distance: number;
  /** Its useful tiles. */
  useful: string;
  /** Their unseen copies. */
  unseen: number;
  /** The chance of winning the round, unless the discard deals in. */
  win: number;
  /** The points expected from winning. */
  score: number;
  /** The mean worth of a win, to a hundred points. For a ready hand it is exact. */
  worth: number;
  /** The chance that the discard deals in. */
  risk: number;
  /** All things weighed, in points. */
  value: number;
  /** How it compares with the best move. */
  verdict: Verdict;
  /** Whether the player made this move. */
  actual: boolean;
  /** Whether the adviser would. */
  advised: boolean;
}

export type ContestMoveKind = "deal" | "draw" | "discard" | "pong" | "chow" | "ron" | "self_drawn" | "exhausted";

/** A game as one self-contained HTML page, which it prints as. The page needs no network and no font. */
export interface ContestPage {
  title: string | null;
  players: Four<string>;
  steps: Array<ContestStep>;
}

/** One seat's tiles. */
export interface ContestPlace {
  /** The concealed tiles, without the newest. */
  tiles: Array<string>;
  newest: string | null;
  melds: Array<Array<string>>;
  discards: Array<string>;
  /** The places in `discards` of those that another player took. */
  taken: Array<number>;
  distance: number;
  /** For a hand that must discard, the discard that `useful` supposes. */
  best: string | null;
  useful: TileSet;
}

export interface ContestStep {
  kind: ContestMoveKind;
  seat: number | null;
  tile: string | null;
  /** The other seat that it concerns. */
  other: number | null;
  /** The event's lines of the log. */
  line: string;
  /** The seats that lost a turn on the way to this event. */
  skipped: Array<number>;
  left: number;
  forward: boolean;
  /** The seats that are to lose their next turn. */
  passed: Four<boolean>;
  places: Four<ContestPlace | null>;
  /** For each seat's useful tiles, the copies that it cannot see. */
  unseen: Four<Array<number>>;
  /** Why a special did nothing. */
  idle?: Idle | null;
}

export type DecisionKind = "efficiency" | "value" | "push_fold" | "defence" | "riichi" | "call" | "kan" | "win";

/** A discard, and the hand that it leaves. */
export interface Discard {
  /** What goes. It is a red five only if the hand has no plain one of that suit. */
  tile: string;
  /** The distance afterwards. */
  distance: number;
  /** That less one. */
  shanten: number;
  /** The useful tiles afterwards. */
  useful: TileSet;
  /** Their unseen copies. */
  useful_count: number;
  /** The same count one draw deeper, summed over those copies: each is drawn, and the discard that leaves the most follows. Divide by `useful_count` for the average. A ready hand has 0. */
  next_total: number;
  /** The chance of being ready by turn 18. */
  ready?: number | null;
  /** The expected points. */
  score?: number | null;
  /** The chance of winning by then. */
  win?: number | null;
}

export type DrawReason = "exhaustive_draw" | "nagashimangan" | "kyushu_kyuhai" | "sufuurenta" | "suucha_riichi" | "suukansansen" | "sanchaho";

export interface Explanation {
  aims: Array<Aim>;
  /** The discard that counting useful tiles would choose. */
  widest: string | null;
  reason: string | null;
}

export type Fact = { type: string; [key: string]: unknown };

export type Flag = "riichi" | "double_riichi" | "ippatsu" | "last_tile" | "rinshan" | "chankan" | "first_draw";

/** One source of fu, with its tile if it has one. */
export interface FuItem {
  name: string;
  tile: string | null;
  fu: number;
}

export type Furiten = "discarded" | "temporary" | "riichi";

export type Grade = "slight" | "serious" | "blunder";

export type Habit = "steps_back" | "poorer_shape" | "hurries" | "gives_up_value" | "chases_value" | "pushes_too_much" | "folds_too_much" | "unsafe_tile" | "riichi_too_much" | "riichi_too_little" | "calls_too_much" | "calls_too_little" | "wrong_call" | "kans_too_much" | "kans_too_little" | "ends_too_soon" | "plays_on";

export type Hand = string;

/** A hand's chances, and what they assume. */
export interface HandRating {
  /** From 1 to 18. */
  turn: number;
  /** How many tiles more than the fewest it may take in. */
  detour: number;
  /** Whether it declares riichi once it is ready. */
  riichi: boolean;
  /** The chance of being ready by turn 18. */
  ready: number | null;
  /** The chance of winning by then. */
  win: number | null;
  /** The expected points. */
  score: number | null;
}

/** A claim that, after the best discard, leaves a shorter distance than passing does, or the same with more unseen useful tiles. */
export interface HelpfulClaim {
  /** The claim. */
  claim: string;
  /** The meld that it makes. */
  meld: string;
  /** The best discard after it. */
  discard: Discard;
}

export type Idle = "wall_empty" | "passed_already" | "extra_turn_lost";

/** A draw that does not shorten the distance, but leaves more unseen useful tiles after the best discard. */
export interface Improvement {
  /** The tile that comes. */
  draw: string;
  /** Its unseen copies, at least one. */
  unseen: number;
  /** The best discard after it. */
  discard: Discard;
}

export interface Interval {
  value: number;
  ci95: Array<number>;
}

/** A meld as players lay it out. */
export interface LaidMeld {
  kind: MoveKind;
  from: number | null;
  /** From left to right; `None` lies face down. */
  upright: Array<string | null>;
  /** The called piece, and the one that was added beyond it. */
  sideways: Array<string>;
  /** How many upright pieces lie to the left of those. */
  at: number;
}

export type Language = "en" | "ja" | "zh";

/** The mistakes in one kind of decision. */
export interface Leak {
  /** The kind. */
  kind: DecisionKind;
  /** The same in words. */
  name: string;
  /** How many such decisions there were. */
  decisions: number;
  /** How many mistakes. One that is repeated turn after turn counts once. */
  mistakes: number;
  /** The points of final result that they cost a game, with every repeat. */
  cost: number;
  /** Its 95 % interval, from two games on. */
  cost_ci95: Array<number> | null;
  /** Which ways the player errs, costliest first. */
  habits: Array<Leaning>;
  /** The three costliest mistakes. */
  examples: Array<LeakExample>;
}

/** One mistake, with what `riichi advise` needs to show it again. */
export interface LeakExample {
  /** The name of its file. */
  log: string;
  /** From 1, if that holds several games. */
  game: number | null;
  /** The seat. */
  seat: number;
  /** The place of the log's next event. */
  at: number;
  /** The round, as `East 1`. */
  round: string;
  /** One more than the seat's discards so far. */
  turn: number;
  /** The hand, with the drawn tile. */
  hand: string;
  /** The points of final result that it cost. */
  cost: number;
  /** Why, in words. */
  reason: string;
}

/** A player's leaks. It serialises as the JSON of `riichi review --json` for several logs. */
export interface LeakReport {
  /** The name that was asked for. */
  player: string | null;
  /** The games that were reviewed. A name that has several seats in one counts for each. */
  games: number;
  /** The logs without that player. */
  absent: number;
  /** The mean rating of a game. */
  rating: number;
  /** Its 95 % interval, from two games on. */
  rating_ci95: Array<number> | null;
  /** Each kind of decision with a mistake, costliest first. */
  leaks: Array<Leak>;
  /** The games in their order, in at most 40 stretches. */
  trend: Array<Stretch>;
}

export interface LeaksPage {
  /** In each language. The examples are left out, since each is among the problems. */
  reports: Record<string, LeakReport>;
  /** Of each kind, the costliest first. */
  problems: Array<RiichiPage>;
  lang: Language | null;
}

/** The part of a leak that errs one way. Its figures are as a leak's. */
export interface Leaning {
  /** The way. */
  habit: Habit;
  /** The same in words. */
  name: string;
  /** How many mistakes. */
  mistakes: number;
  /** What they cost a game. */
  cost: number;
  /** Its 95 % interval. */
  cost_ci95: Array<number> | null;
}

export type Limit = "mangan" | "haneman" | "baiman" | "sanbaiman" | "counted_yakuman" | "yakuman";

export type Mark = "discarded" | "suji" | "blocked" | "half_suji" | "honour" | "none";

export type MoveKind = "discard" | "riichi" | "chi" | "pon" | "open_kan" | "added_kan" | "closed_kan" | "kita" | "tsumo" | "ron" | "nine_terminals" | "pass";

/** The cheapest win of one kind that gives at least some place. */
export interface Need {
  /** The place. */
  place: number;
  /** The discarder, or the seat itself for a self-draw. */
  from: number;
  /** 13 for each yakuman. */
  han: number;
  /** Where several han and fu pay alike, these are the commonest. */
  fu: number;
  /** What the others pay together. */
  points: number;
  /** The limit that it reaches. */
  limit: Limit | null;
  /** If that has more than 40 fu, which few hands do, the cheapest win that does not. */
  usual: NeededWin | null;
  /** Whether the game is over after the cheapest win. */
  ends: boolean;
  /** If it is not, the cheapest such win that also ends it. */
  to_end: NeededWin | null;
}

/** A hand's worth, before honba and sticks. */
export interface NeededWin {
  /** 13 for each yakuman. */
  han: number;
  /** Where several han and fu pay alike, these are the commonest. */
  fu: number;
  /** What the others pay together. */
  points: number;
  /** The limit that it reaches. */
  limit: Limit | null;
}

/** The answer of `riichi needs`, which serialises as its JSON. */
export interface Needs {
  /** Who asks. */
  seat: number;
  /** Its place now. Where the rules share a tie, it is the worse of the shared places. */
  place: number;
  /** From first place on: the self-draw, and then a ron from each seat in turn. What no hand can do is left out. */
  needs: Array<Need>;
  /** Each way in which the wall can run out. */
  draws: Array<PlaceAfterDraw>;
}

/** Why a hand has no score. */
export interface NoScore {
  /** `invalid` comes with a `message`. */
  error: "no_yaku" | "not_winning" | "furiten" | "invalid";
  message?: string | null;
}

/** The chances of being ready and of winning by turn 18, and the expected points. Each has its own best play. */
export interface Numbers {
  ready: number;
  win: number;
  score: number;
}

/** A tile on offer, and what it is good for. */
export interface Offer {
  /** The tile. */
  tile: string;
  /** Whether it completes the hand. */
  wins: boolean;
  /** The claims that help, the best first. */
  claims: Array<HelpfulClaim>;
}

/** A discard and what it leads to, or a hand of 3n+1 tiles as it is. */
export interface Outlook {
  ready: number;
  win: number;
  score: number;
  distance: number;
  useful: TileSet;
  useful_count: number;
  by_turn?: Array<AtTurn>;
  play_out?: PlayOut | null;
  /** The numbers if the hand never declares riichi. */
  silent?: Numbers | null;
  tile?: string | null;
}

/** Who pays what for some han and fu. */
export interface Payment {
  limit: Limit | null;
  payments: Payments;
  names?: Record<string, string> | null;
}

export type Payments = Four<number>;

/** What follows if the wall runs out. */
export interface PlaceAfterDraw {
  /** Who is ready, by seat. */
  ready: Array<boolean>;
  /** The place of the seat that asks. */
  place: number;
  /** Whether the game is then over. */
  ends: boolean;
}

export interface PlayOut {
  walls: number;
  ready: Interval;
  win: Interval;
  score: Interval;
}

/** One round of a review. */
export interface RatedRound {
  /** Which of the log's rounds, from 0. */
  deal: number;
  /** The round, as `East 1`. */
  round: string;
  /** As a game's. */
  rating: number;
  /** Likewise. */
  mistakes: number;
}

/** A reason as data. */
export interface Reason {
  /** The one or two facts that account for most of the difference. */
  facts: Array<Fact>;
  /** The weightiest one in favour of the other move, if it matters. */
  despite: Fact | null;
}

/** All the faults of one kind in a log. It prints as its `text`. */
export interface Remark {
  /** The kind. */
  kind: RemarkKind;
  /** The rounds that have one. */
  rounds: Array<RemarkedRound>;
  /** The first one's rule, the server's message, or the options that fit. It may quote a stranger's text. */
  detail: string;
  /** The whole remark, in English. */
  text: string;
}

export type RemarkKind = "result" | "unrounded_fu" | "call_source" | "indicator" | "sequence" | "passed_over" | "stopped" | "cut_off" | "other_rules";

/** A round, by its counters. */
export interface RemarkedRound {
  /** The round's wind. */
  wind: Wind;
  /** The dealer's seat. */
  dealer: number;
  /** The repeat counters. */
  honba: number;
}

/** A review. It serialises as the JSON of `riichi review --json`. */
export interface Review {
  /** The seat, from 0 to 3. */
  seat: number;
  /** Its player's name in the log. */
  player: string;
  /** From 0 to 100, which is the adviser's own. */
  rating: number;
  /** How many decisions agree with the advice. */
  agreed: number;
  /** Their share of all; 1 without any decision. */
  agreement: number;
  /** How many are mistakes. One that is repeated turn after turn counts once. */
  mistakes: number;
  /** The places in `decisions` of up to five mistakes, costliest first. */
  costliest: Array<number>;
  /** Each round in which the seat had a decision. */
  rounds: Array<RatedRound>;
  /** Each moment at which the seat had more than one choice, in order. */
  decisions: Array<Reviewed>;
  /** What was mended in the log, or passed over. */
  remarks: Array<Remark>;
}

/** One decision, judged only by what the seat could see. */
export interface Reviewed {
  /** Which of the log's rounds, from 0. */
  deal: number;
  /** The place of the log's next event. */
  at: number;
  /** The round, as `East 1`. */
  round: string;
  /** One more than the seat's discards so far. */
  turn: number;
  /** The hand, with the drawn tile. */
  hand: string;
  /** The dora indicators. */
  dora: Array<string>;
  /** Another player's tile, if the decision is about one. */
  offered: string | null;
  /** The scores, by seat. */
  scores: Array<number>;
  /** Each seat's discards, as `riichi advise` reads them. */
  rivers: Array<string>;
  /** Each seat's melds, likewise. */
  melds: Array<string>;
  /** What it is about. */
  kind: DecisionKind;
  /** What the player did, as an MJAI answer. */
  actual: { type: string; [key: string]: unknown };
  /** What the adviser would do, likewise. */
  advised: { type: string; [key: string]: unknown };
  /** Whether those are the same. */
  agrees: boolean;
  /** The same, and whether a difference matters. */
  verdict: Verdict;
  /** The points of final result by which the advised move is better. */
  cost: number;
  /** The cost below which the adviser cannot tell the two moves apart. */
  margin: number;
  /** The size of a mistake. */
  grade: Grade | null;
  /** Which way a move that differs errs. */
  habit: Habit | null;
  /** Where one mistake was repeated turn after turn: the place in `decisions` of its costliest turn, if that is another. */
  same_as: number | null;
  /** Why the advised move is better, in words; empty if they agree. */
  reason: string;
  /** The same as data. */
  why: Reason;
  /** Every move, best first. */
  options: Array<Choice>;
  /** Among three players, each seat's extracted norths. */
  norths?: Array<number> | null;
}

export type RiichiMoveKind = "deal" | "draw" | "discard" | "riichi" | "chi" | "pon" | "open_kan" | "added_kan" | "closed_kan" | "kita" | "dora" | "result" | "end";

/** A game as one self-contained HTML page, which it prints as. The page needs no network and no font. */
export interface RiichiPage {
  title: string | null;
  players: Array<string>;
  seat: number;
  /** The names of the rules' preset and length. */
  rules: Array<string>;
  rounds: Array<RiichiRound>;
  steps: Array<RiichiStep>;
  /** The seats from first place to last, if the game is over. */
  standings: Array<number> | null;
  /** Each seat's result with uma, likewise. */
  results: Array<number> | null;
  /** What was mended in the log, or passed over. */
  remarks: Array<Remark>;
  /** In each language, the names of the yaku and limits. */
  names: Record<string, Record<string, string>>;
  review: Review | null;
  /** The step of each of the review's decisions. */
  reviewed: Array<number>;
  /** In each language, the words for each of them. */
  worded: Record<string, Array<Worded>>;
  /** The language in which it opens, in place of the reader's own. */
  lang: Language | null;
}

export interface RiichiPlace {
  /** The concealed pieces, without the newest. */
  tiles: string;
  /** The piece just drawn, or won on. */
  newest: string | null;
  melds: Array<LaidMeld>;
  river: Array<RiverTile>;
  score: number;
  /** That of `tiles`; none between a call and its discard. */
  shanten: number | null;
  useful: TileSet;
  furiten?: Furiten | null;
  /** How many concealed pieces it has, if the log hides them. */
  hidden?: number | null;
  /** Its extracted norths, if it has any. */
  norths?: number | null;
  /** Whether everybody may see the hand. */
  shown?: boolean;
  /** Whether its riichi stick lies on the table. */
  stick?: boolean;
}

export interface RiichiRound {
  wind: Wind;
  honba: number;
  dealer: number;
  winds: Array<Wind>;
  /** The step of the deal. */
  first: number;
  results: Array<RoundEnd>;
}

export interface RiichiStep {
  kind: RiichiMoveKind;
  seat: number | null;
  left: number;
  sticks: number;
  indicators: Array<string>;
  /** The tiles that those indicate. */
  dora: Array<string>;
  places: Array<RiichiPlace | null>;
  /** For each seat's useful tiles, the copies that it cannot see. */
  unseen: Array<Array<number>>;
  /** Which of the seat's melds it makes. */
  meld?: number | null;
  /** The seat whose piece it takes. */
  other?: number | null;
  tile?: string | null;
}

export interface RiverTile {
  tile: string;
  drawn?: boolean;
  riichi?: boolean;
  taken?: boolean;
}

/** What came of one move, in points of the final result. */
export interface RolloutOutcome {
  /** How many samples it was played on. */
  samples: number;
  /** The mean result. */
  mean: number;
  /** Its 95 % interval. */
  mean_ci95: Array<number>;
  /** The mean difference from the move with the best mean, sample by sample; 0 for that one. */
  difference: number;
  /** Its 95 % interval. */
  difference_ci95: Array<number>;
}

export interface RoundDraw {
  reason: DrawReason;
  /** The seats that were ready, where the wall ran out. */
  ready: Array<number> | null;
  /** Those that have a nagashi mangan. */
  nagashi: Array<number>;
}

/** One win, or the end of a round without one. */
export interface RoundEnd {
  step: number;
  /** What each seat gains, with honba and sticks. */
  changes: Array<number>;
  win: RoundWin | null;
  draw: RoundDraw | null;
}

export interface RoundWin {
  winner: number;
  from: number;
  liable: number | null;
  /** Without honba and sticks; none for a hidden hand. */
  score: Score | null;
  ura: Array<string>;
}

/** How safe one tile is against one player. */
export interface Safety {
  /** The tile. */
  tile: string;
  /** Why it may be safe. */
  mark: Mark;
  /** Its unseen copies. A wait on a pair needs one of them, and a wait on a triplet two. */
  unseen: number;
}

/** What a win is worth. */
export interface Score {
  /** How many; 0 for a counted one. */
  yakuman: number;
  han: number;
  fu: number;
  limit: Limit | null;
  /** The winner's gain, then the losers' changes, largest payment first. */
  payments: Payments;
  /** The sorted names. */
  yaku: Array<string>;
  wait: WaitShape;
  yaku_items: Array<YakuItem>;
  fu_items: Array<FuItem>;
  /** With `lang`, the name in that language of each yaku and of the limit. */
  names?: Record<string, string>;
  error?: undefined;
}

export interface Share {
  name: string;
  /** In the language that was asked for. */
  label: string;
  share: number;
}

/** Some games in a row. */
export interface Stretch {
  /** How many. */
  games: number;
  /** Their mean rating. */
  rating: number;
  /** By kind, what mistakes cost a game. */
  costs: Record<string, number>;
}

/** What is believed of one opponent. */
export interface Threat {
  /** The seat. */
  seat: number;
  /** Its wind. */
  wind: Wind;
  /** Whether they are in riichi. */
  riichi: boolean;
  /** The chance that they are ready. */
  ready: number;
  /** For each kind in the game, the chance that they would win on it now. */
  dangers: Record<string, number>;
}

export type TileSet = string;

export type Verdict = "agrees" | "close" | "mistake";

export type WaitShape = "two_sided" | "middle" | "edge" | "triplet" | "pair" | "orphan";

/** One wait of a ready hand, scored both ways. */
export interface WaitValue {
  /** What a hand of 14 tiles gives up for this wait. */
  discard: string | null;
  /** The winning tile. */
  tile: string;
  /** The score on a discard, or the reason for none. */
  ron: Score | NoScore;
  /** The same for a self-draw. */
  self_draw: Score | NoScore;
}

export type Wind = "east" | "south" | "west" | "north";

export interface Worded {
  reason: string;
  kind: string;
  grade: string | null;
}

/** One yaku, or one sort of dora, with its value in han or in yakuman. */
export interface YakuItem {
  name: string;
  english: string;
  han: number;
  yakuman: number;
}
