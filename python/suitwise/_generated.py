# Generated from the Rust types by `SUITWISE_WRITE=1 cargo test --lib generated`. Do not edit.
from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, TypeAlias, TypedDict

from ._hand import Hand, Names
from ._records import Payments, Record
from ._tiles import TileSet

class AnalyzeKeys(TypedDict, total=False):
    seat: str | None
    """The player's wind; south by default."""
    dealer: bool | None
    """The same as the east seat."""
    round: str | None
    """The round's wind; east by default."""
    dora: Names | None
    """The indicators: `4m` makes `5m` a dora."""
    ura: Names | None
    """The ura dora indicators."""
    flags: Names | None
    """The names of any of the nine keys that follow."""
    riichi: bool | None
    """The player declared riichi."""
    double_riichi: bool | None
    """The same on their first discard."""
    ippatsu: bool | None
    """The win came within one turn of the riichi."""
    last_tile: bool | None
    """The tile was the wall's last, or the discard after it."""
    haitei: bool | None
    """The last tile, self-drawn."""
    houtei: bool | None
    """The last tile, on a discard."""
    rinshan: bool | None
    """The tile was the replacement for a kong or an extracted north."""
    chankan: bool | None
    """The tile was robbed from a kong."""
    first_draw: bool | None
    """The win came on the first draw, or on a discard before it."""
    honba: int | None
    """The repeat counters."""
    sticks: int | None
    """The riichi sticks on the table."""
    three_player: bool | None
    """Three play."""
    norths: int | None
    """Among three players, the extracted norths."""
    kita: int | None
    """Among three players, the extracted norths."""
    discards: Names | None
    """The player's own discards. They count as seen, and in an analysis they decide furiten."""
    against: Names | None
    """One other player's discards. They count as seen, and decide `safety`."""
    seen: Names | None
    """Any other tiles in sight outside the hand."""
    offer: str | int | None
    """Another player's discard, to be claimed or not. Leave it out of `seen`."""
    forms: Names | None
    """The forms that win; all three by default."""
    count_melds: bool | None
    """Melded tiles count toward the four copies."""
    turn: int | None
    """From 1 to 18; `18 - turn` draws are to come. An analysis has chances only if it is given."""
    detour: int | None
    """How many tiles more than the fewest the hand may take in, from 0 to 4."""
    no_riichi: bool | None
    """A closed hand stays silent when it is ready, and may change its wait."""
    rules: str | None
    """The preset; `tenhou` by default. Each of its scoring rules is a key too."""
    lang: str | None
    """The language of the names of yaku and limits."""
    notation: str | None
    """Reads tiles in this notation only."""
    open_tanyao: bool | None
    """An open hand can score tanyao (kuitan)"""
    red_fives: bool | None
    """Each suit has a red five, which adds a han"""
    ura_dora: bool | None
    """A win in riichi counts the ura dora"""
    round_up_mangan: bool | None
    """4 han 30 fu and 3 han 60 fu pay a mangan (kiriage)"""
    counted_yakuman: bool | None
    """13 han pay a yakuman, not a sanbaiman (kazoe)"""
    double_yakuman: bool | None
    """Daisuushii, and the special waits of kokushi, suuankou and chuuren, count twice"""
    dealt_any_wait: bool | None
    """The dealer's first 14 tiles have those special waits, whichever tile is named"""
    multiple_yakuman: bool | None
    """Different yakuman add up"""
    double_wind_4_fu: bool | None
    """A pair that is both winds gives 4 fu, not 2"""
    renhou: bool | None
    """A win on a discard before the first draw pays at least a mangan"""
    stacked_liability: bool | None
    """A liable player answers for all the hand's yakuman, not only the fed one"""
    liable_pays_honba: bool | None
    """A liable player pays the honba when another discards"""
    four_kongs_liability: bool | None
    """Feeding the fourth kong makes a player liable"""

class ScoreKeys(TypedDict, total=False):
    self_draw: bool | None
    """The winner drew the tile."""
    tsumo: bool | None
    """The winner drew the tile."""
    ron: bool | None
    """The tile was a discard, as it is by default."""
    seat: str | None
    """The player's wind; south by default."""
    dealer: bool | None
    """The same as the east seat."""
    round: str | None
    """The round's wind; east by default."""
    dora: Names | None
    """The indicators: `4m` makes `5m` a dora."""
    ura: Names | None
    """The ura dora indicators."""
    flags: Names | None
    """The names of any of the nine keys that follow."""
    riichi: bool | None
    """The player declared riichi."""
    double_riichi: bool | None
    """The same on their first discard."""
    ippatsu: bool | None
    """The win came within one turn of the riichi."""
    last_tile: bool | None
    """The tile was the wall's last, or the discard after it."""
    haitei: bool | None
    """The last tile, self-drawn."""
    houtei: bool | None
    """The last tile, on a discard."""
    rinshan: bool | None
    """The tile was the replacement for a kong or an extracted north."""
    chankan: bool | None
    """The tile was robbed from a kong."""
    first_draw: bool | None
    """The win came on the first draw, or on a discard before it."""
    honba: int | None
    """The repeat counters."""
    sticks: int | None
    """The riichi sticks on the table."""
    three_player: bool | None
    """Three play."""
    norths: int | None
    """Among three players, the extracted norths."""
    kita: int | None
    """Among three players, the extracted norths."""
    liable: str | None
    """The seat that fed a yakuman's last set, unless it also discarded the winning tile."""
    pao: str | None
    """The seat that fed a yakuman's last set, unless it also discarded the winning tile."""
    rules: str | None
    """The preset; `tenhou` by default. Each of its scoring rules is a key too."""
    lang: str | None
    """The language of the names of yaku and limits."""
    notation: str | None
    """Reads tiles in this notation only."""
    open_tanyao: bool | None
    """An open hand can score tanyao (kuitan)"""
    red_fives: bool | None
    """Each suit has a red five, which adds a han"""
    ura_dora: bool | None
    """A win in riichi counts the ura dora"""
    round_up_mangan: bool | None
    """4 han 30 fu and 3 han 60 fu pay a mangan (kiriage)"""
    counted_yakuman: bool | None
    """13 han pay a yakuman, not a sanbaiman (kazoe)"""
    double_yakuman: bool | None
    """Daisuushii, and the special waits of kokushi, suuankou and chuuren, count twice"""
    dealt_any_wait: bool | None
    """The dealer's first 14 tiles have those special waits, whichever tile is named"""
    multiple_yakuman: bool | None
    """Different yakuman add up"""
    double_wind_4_fu: bool | None
    """A pair that is both winds gives 4 fu, not 2"""
    renhou: bool | None
    """A win on a discard before the first draw pays at least a mangan"""
    stacked_liability: bool | None
    """A liable player answers for all the hand's yakuman, not only the fed one"""
    liable_pays_honba: bool | None
    """A liable player pays the honba when another discards"""
    four_kongs_liability: bool | None
    """Feeding the fourth kong makes a player liable"""

class PayKeys(TypedDict, total=False):
    self_draw: bool | None
    """The winner drew the tile."""
    tsumo: bool | None
    """The winner drew the tile."""
    ron: bool | None
    """The tile was a discard, as it is by default."""
    dealer: bool | None
    """The same as the east seat."""
    honba: int | None
    """The repeat counters."""
    sticks: int | None
    """The riichi sticks on the table."""
    three_player: bool | None
    """Three play."""
    rules: str | None
    """The preset; `tenhou` by default. Each of its scoring rules is a key too."""
    lang: str | None
    """The language of the names of yaku and limits."""
    open_tanyao: bool | None
    """An open hand can score tanyao (kuitan)"""
    red_fives: bool | None
    """Each suit has a red five, which adds a han"""
    ura_dora: bool | None
    """A win in riichi counts the ura dora"""
    round_up_mangan: bool | None
    """4 han 30 fu and 3 han 60 fu pay a mangan (kiriage)"""
    counted_yakuman: bool | None
    """13 han pay a yakuman, not a sanbaiman (kazoe)"""
    double_yakuman: bool | None
    """Daisuushii, and the special waits of kokushi, suuankou and chuuren, count twice"""
    dealt_any_wait: bool | None
    """The dealer's first 14 tiles have those special waits, whichever tile is named"""
    multiple_yakuman: bool | None
    """Different yakuman add up"""
    double_wind_4_fu: bool | None
    """A pair that is both winds gives 4 fu, not 2"""
    renhou: bool | None
    """A win on a discard before the first draw pays at least a mangan"""
    stacked_liability: bool | None
    """A liable player answers for all the hand's yakuman, not only the fed one"""
    liable_pays_honba: bool | None
    """A liable player pays the honba when another discards"""
    four_kongs_liability: bool | None
    """Feeding the fourth kong makes a player liable"""

class ChancesKeys(TypedDict, total=False):
    seat: str | None
    """The player's wind; south by default."""
    dealer: bool | None
    """The same as the east seat."""
    round: str | None
    """The round's wind; east by default."""
    dora: Names | None
    """The indicators: `4m` makes `5m` a dora."""
    three_player: bool | None
    """Three play."""
    norths: int | None
    """Among three players, the extracted norths."""
    kita: int | None
    """Among three players, the extracted norths."""
    discards: Names | None
    """The player's own discards. They count as seen, and in an analysis they decide furiten."""
    seen: Names | None
    """Any other tiles in sight outside the hand."""
    turn: int | None
    """From 1 to 18; `18 - turn` draws are to come. An analysis has chances only if it is given."""
    detour: int | None
    """How many tiles more than the fewest the hand may take in, from 0 to 4."""
    no_riichi: bool | None
    """A closed hand stays silent when it is ready, and may change its wait."""
    compare_riichi: bool | None
    """Adds the numbers for staying silent. By default `explain` does so for a ready hand."""
    explain: bool | None
    """Adds what the leading discards head for, and takes several times as long."""
    by_turn: bool | None
    """Adds the numbers for each later turn."""
    play_out: int | None
    """Plays each discard on this many shuffled walls."""
    seed: int | None
    """The seed of those walls."""
    rules: str | None
    """The preset; `tenhou` by default. Each of its scoring rules is a key too."""
    lang: str | None
    """The language of the names of yaku and limits."""
    notation: str | None
    """Reads tiles in this notation only."""
    open_tanyao: bool | None
    """An open hand can score tanyao (kuitan)"""
    red_fives: bool | None
    """Each suit has a red five, which adds a han"""
    ura_dora: bool | None
    """A win in riichi counts the ura dora"""
    round_up_mangan: bool | None
    """4 han 30 fu and 3 han 60 fu pay a mangan (kiriage)"""
    counted_yakuman: bool | None
    """13 han pay a yakuman, not a sanbaiman (kazoe)"""
    double_yakuman: bool | None
    """Daisuushii, and the special waits of kokushi, suuankou and chuuren, count twice"""
    dealt_any_wait: bool | None
    """The dealer's first 14 tiles have those special waits, whichever tile is named"""
    multiple_yakuman: bool | None
    """Different yakuman add up"""
    double_wind_4_fu: bool | None
    """A pair that is both winds gives 4 fu, not 2"""
    renhou: bool | None
    """A win on a discard before the first draw pays at least a mangan"""
    stacked_liability: bool | None
    """A liable player answers for all the hand's yakuman, not only the fed one"""
    liable_pays_honba: bool | None
    """A liable player pays the honba when another discards"""
    four_kongs_liability: bool | None
    """Feeding the fourth kong makes a player liable"""

@dataclass(frozen=True, eq=False, repr=False)
class Aim(Record):
    """What a discard heads for, under the play for the best score. `points`, `dora` and `wait` are means over its wins."""
    tile: str | None
    win: float
    points: float
    dora: float
    wait: float
    yaku: list[Share]

@dataclass(frozen=True, eq=False, repr=False)
class Analysis(Record):
    """All that there is to say of a hand. Counts are of unseen tiles."""
    hand: Hand
    """The hand."""
    distance: int
    """Its distance."""
    shanten: int
    """That less one."""
    forms: dict[str, int]
    """The distance to each form that the variant allows and the melds leave open."""
    form: str
    """The nearest form, which `blocks` and `left_over` spell out."""
    blocks: list[Block]
    left_over: str
    useful: TileSet
    """The tiles that would shorten the distance, whether or not a copy is left."""
    useful_count: int
    """Their unseen copies."""
    spare: TileSet
    """The tiles that can go without lengthening the distance."""
    unseen: dict[str, int]
    """The unseen copies of every kind."""
    discards: list[Discard]
    """For 3n+2 tiles, one discard for each kind in the hand, the best first."""
    improvements: list[Improvement]
    """For 3n+1 tiles, the draws that widen the hand, the widest first."""
    offer: Offer | None
    """What the hand can do with the tile on offer, if one was given."""
    furiten: bool
    """Whether the hand is ready but may not win on a discard. For 3n+2 tiles, after the best discard."""
    furiten_discards: list[str]
    """The discards that would leave the hand furiten."""
    wait_values: list[WaitValue]
    """For a ready hand that Japanese scoring covers: what each wait is worth."""
    safety: list[Safety]
    """With `against`: one for each kind in the hand."""
    chances: HandRating | None
    """With `turn`: the chances of the hand, or of its best discard."""
    names: dict[str, str]
    """With `lang`: the name in that language of each yaku and limit in `wait_values`."""
    notes: list[str]
    """What whoever asked should know, such as why the waits have no values."""

@dataclass(frozen=True, eq=False, repr=False)
class AtTurn(Record):
    """The chances of being ready and of winning by turn 18, and the expected points. Each has its own best play."""
    turn: int
    ready: float
    win: float
    score: float

@dataclass(frozen=True, eq=False, repr=False)
class Block(Record):
    """A part of the nearest winning hand: a `set`, `pair`, `partial` set, `single` tile or `empty` place."""
    kind: str
    held: str
    missing: str

@dataclass(frozen=True, eq=False, repr=False)
class Chances(Record):
    """The chances of each discard. A hand of 3n+1 tiles has no discards, and has the keys of one itself."""
    hand: Hand
    turn: int
    detour: int
    riichi: bool
    """Whether the hand declares riichi once it is ready."""
    unseen: int
    """The tiles that the first draw comes from."""
    hands: int
    """The hands in reach."""
    discards: list[Outlook]
    """Best first."""
    notes: list[str]
    """What whoever asked should know, such as that the hand is complete already."""
    by_turn: list[AtTurn] | None = None
    distance: int | None = None
    estimated: bool | None = None
    """Present if the numbers are estimates, since the hand is far from winning."""
    explanation: Explanation | None = None
    play_out: PlayOut | None = None
    ready: float | None = None
    score: float | None = None
    silent: Numbers | None = None
    """The numbers if the hand never declares riichi."""
    tile: str | None = None
    useful: TileSet | None = None
    useful_count: int | None = None
    win: float | None = None

@dataclass(frozen=True, eq=False, repr=False)
class Discard(Record):
    """A discard, and the hand that it leaves."""
    tile: str
    """What goes. It is a red five only if the hand has no plain one of that suit."""
    distance: int
    """The distance afterwards."""
    shanten: int
    """That less one."""
    useful: TileSet
    """The useful tiles afterwards."""
    useful_count: int
    """Their unseen copies."""
    next_total: int
    """The same count one draw deeper, summed over those copies: each is drawn, and the discard that leaves the most follows. Divide by `useful_count` for the average. A ready hand has 0."""
    ready: float | None = None
    """The chance of being ready by turn 18."""
    score: float | None = None
    """The expected points."""
    win: float | None = None
    """The chance of winning by then."""

@dataclass(frozen=True, eq=False, repr=False)
class Explanation(Record):
    aims: list[Aim]
    widest: str | None
    """The discard that counting useful tiles would choose."""
    reason: str | None

@dataclass(frozen=True, eq=False, repr=False)
class FuItem(Record):
    """One source of fu, with its tile if it has one."""
    name: str
    tile: str | None
    fu: int

@dataclass(frozen=True, eq=False, repr=False)
class HandRating(Record):
    """A hand's chances, and what they assume."""
    turn: int
    """From 1 to 18."""
    detour: int
    """How many tiles more than the fewest it may take in."""
    riichi: bool
    """Whether it declares riichi once it is ready."""
    ready: float | None
    """The chance of being ready by turn 18."""
    win: float | None
    """The chance of winning by then."""
    score: float | None
    """The expected points."""

@dataclass(frozen=True, eq=False, repr=False)
class HelpfulClaim(Record):
    """A claim that, after the best discard, leaves a shorter distance than passing does, or the same with more unseen useful tiles."""
    claim: str
    """The claim."""
    meld: str
    """The meld that it makes."""
    discard: Discard
    """The best discard after it."""

@dataclass(frozen=True, eq=False, repr=False)
class Improvement(Record):
    """A draw that does not shorten the distance, but leaves more unseen useful tiles after the best discard."""
    draw: str
    """The tile that comes."""
    unseen: int
    """Its unseen copies, at least one."""
    discard: Discard
    """The best discard after it."""

@dataclass(frozen=True, eq=False, repr=False)
class Interval(Record):
    value: float
    ci95: list[float]

Limit: TypeAlias = Literal["mangan", "haneman", "baiman", "sanbaiman", "counted_yakuman", "yakuman"]

Mark: TypeAlias = Literal["discarded", "suji", "blocked", "half_suji", "honour", "none"]

@dataclass(frozen=True, eq=False, repr=False)
class Numbers(Record):
    """The chances of being ready and of winning by turn 18, and the expected points. Each has its own best play."""
    ready: float
    win: float
    score: float

@dataclass(frozen=True, eq=False, repr=False)
class Offer(Record):
    """A tile on offer, and what it is good for."""
    tile: str
    """The tile."""
    wins: bool
    """Whether it completes the hand."""
    claims: list[HelpfulClaim]
    """The claims that help, the best first."""

@dataclass(frozen=True, eq=False, repr=False)
class Outlook(Record):
    """A discard and what it leads to, or a hand of 3n+1 tiles as it is."""
    ready: float
    win: float
    score: float
    distance: int
    useful: TileSet
    useful_count: int
    by_turn: list[AtTurn] | None = None
    play_out: PlayOut | None = None
    silent: Numbers | None = None
    """The numbers if the hand never declares riichi."""
    tile: str | None = None

@dataclass(frozen=True, eq=False, repr=False)
class PlayOut(Record):
    walls: int
    ready: Interval
    win: Interval
    score: Interval

@dataclass(frozen=True, eq=False, repr=False)
class Safety(Record):
    """How safe one tile is against one player."""
    tile: str
    """The tile."""
    mark: Mark
    """Why it may be safe."""
    unseen: int
    """Its unseen copies. A wait on a pair needs one of them, and a wait on a triplet two."""

@dataclass(frozen=True, eq=False, repr=False)
class Score(Record):
    """What a win is worth."""
    yakuman: int
    """How many; 0 for a counted one."""
    han: int
    fu: int
    limit: Limit | None
    payments: Payments
    """The winner's gain, then the losers' changes, largest payment first."""
    yaku: list[str]
    """The sorted names."""
    wait: WaitShape
    yaku_items: list[YakuItem]
    fu_items: list[FuItem]
    names: dict[str, str] | None = None
    """With `lang`, the name in that language of each yaku and of the limit."""

@dataclass(frozen=True, eq=False, repr=False)
class Share(Record):
    name: str
    label: str
    """In the language that was asked for."""
    share: float

WaitShape: TypeAlias = Literal["two_sided", "middle", "edge", "triplet", "pair", "orphan"]

@dataclass(frozen=True, eq=False, repr=False)
class WaitValue(Record):
    """One wait of a ready hand, scored both ways."""
    discard: str | None
    """What a hand of 14 tiles gives up for this wait."""
    tile: str
    """The winning tile."""
    ron: Score | str
    """The score on a discard, or the reason for none."""
    self_draw: Score | str
    """The same for a self-draw."""

@dataclass(frozen=True, eq=False, repr=False)
class YakuItem(Record):
    """One yaku, or one sort of dora, with its value in han or in yakuman."""
    name: str
    english: str
    han: int
    yakuman: int
