"""What to discard, what to hope for and what to claim. Fields are the keys of `suitwise analyze --json`."""

from __future__ import annotations

import json
from dataclasses import dataclass, field
from typing import Any, NamedTuple, cast

from . import _html, _native
from ._hand import Hand, HandLike, Names
from ._scoring import Score, as_keys, read_score
from ._tiles import TileSet


class Block(NamedTuple):
    """A part of the nearest winning hand: a `set`, `pair`, `partial` set, `single` tile or `empty` place."""

    kind: str
    held: str
    missing: str


class Discard(NamedTuple):
    """A discard, and the hand that it leaves.

    `useful_count` is the unseen copies of the `useful` tiles. `next_total` is the same count one draw deeper,
    summed over those copies.
    """

    tile: str
    distance: int
    shanten: int
    useful: TileSet
    useful_count: int
    next_total: int

    @property
    def ready(self) -> float | None:
        """With `turn`, the chance of being ready, unless the detour does not reach this discard."""
        return _rating(self).get("ready")

    @property
    def win(self) -> float | None:
        """Likewise the chance of winning."""
        return _rating(self).get("win")

    @property
    def score(self) -> float | None:
        """Likewise the expected score."""
        return _rating(self).get("score")

    def to_dict(self) -> dict[str, Any]:
        """The discard as `suitwise analyze --json` prints it."""
        return as_keys(self) | _rating(self)


class _RatedDiscard(Discard):
    """Has a `__dict__` for the three numbers, which are no fields since people unpack discards."""

    def __repr__(self) -> str:
        return (
            repr(Discard(*self))[:-1] + "".join(f", {key}={value}" for key, value in vars(self).items()) + ")"
        )


def _rating(discard: Discard) -> dict[str, float | None]:
    return getattr(discard, "__dict__", {})


class Improvement(NamedTuple):
    """A draw that keeps the distance but widens the hand, with its unseen copies and the best discard."""

    draw: str
    unseen: int
    discard: Discard


class HelpfulClaim(NamedTuple):
    """A `pong` or `chow` that helps, its meld, and the best discard after it."""

    claim: str
    meld: str
    discard: Discard


class Offer(NamedTuple):
    """Another player's discard: whether it completes the hand, and the claims that help, the best first."""

    tile: str
    wins: bool
    claims: list[HelpfulClaim]


class WaitValue(NamedTuple):
    """A wait's score on a discard and self-drawn, or in its place the reason for none.

    That is `no_yaku`, `furiten` or a sentence. `discard` is what a hand of 14 tiles gives up for this wait.
    """

    discard: str | None
    tile: str
    ron: Score | str
    self_draw: Score | str

    def to_dict(self) -> dict[str, Any]:
        """The wait as `suitwise analyze --json` prints it."""
        keys = as_keys(self)
        for way in ("ron", "self_draw"):
            if isinstance(reason := keys[way], str):
                keys[way] = (
                    {"error": reason} if reason.isidentifier() else {"error": "invalid", "message": reason}
                )
        return keys


class Safety(NamedTuple):
    """How safe a tile is against one player, and its unseen copies.

    `mark` is `discarded`, `suji`, `blocked`, `half_suji`, `honour` or `none`. Only the first is certain.
    """

    tile: str
    mark: str
    unseen: int


@dataclass(frozen=True)
class Analysis:
    """All that there is to say of a hand. Counts are of unseen tiles.

    Attributes:
        form: The nearest form, which `blocks` and `left_over` spell out.
        forms: The distance to each form that is open to the hand.
        useful_count: The unseen copies of the `useful` tiles.
        unseen: The unseen copies of every tile.
        discards: For 3n+2 tiles: one for each kind in the hand, the best first.
        improvements: For 3n+1 tiles: the widest first.
        offer: What the hand can do with the tile on offer, if one was given.
        wait_values: For a ready hand that Japanese scoring covers: what each wait is worth.
        furiten: Whether the hand is ready but may not win on a discard. For 3n+2 tiles, after the best
            discard.
        furiten_discards: The discards that would leave it so.
        safety: With `against`: one for each kind in the hand.
        chances: With `turn`: the `turn`, `detour` and `riichi` that were assumed, and `ready`, `win` and
            `score` for the hand or its best discard.
        names: With `lang`: the name in that language of each yaku and limit in `wait_values`.
        notes: What the caller should know, such as why the waits have no values.
    """

    hand: Hand
    distance: int
    shanten: int = field(repr=False)
    form: str
    forms: dict[str, int] = field(repr=False)
    blocks: list[Block] = field(repr=False)
    left_over: str = field(repr=False)
    useful: TileSet
    useful_count: int
    spare: TileSet
    unseen: dict[str, int] = field(repr=False)
    discards: list[Discard] = field(repr=False)
    improvements: list[Improvement] = field(repr=False)
    offer: Offer | None = field(repr=False)
    wait_values: list[WaitValue] = field(repr=False)
    furiten: bool = field(default=False, repr=False)
    furiten_discards: list[str] = field(default_factory=list, repr=False)
    safety: list[Safety] = field(default_factory=list, repr=False)
    chances: dict[str, float | None] | None = field(default=None, repr=False)
    names: dict[str, str] = field(default_factory=dict, repr=False)
    notes: list[str] = field(default_factory=list, repr=False)

    def to_dict(self) -> dict[str, Any]:
        """The analysis as `suitwise analyze --json` prints it."""
        return as_keys(self)

    def _repr_html_(self) -> str:
        page = f"{self.hand._repr_html_()}<p>Distance {self.distance}, {self.form} form</p>"
        if not self.discards:
            return page + _html.table(
                ["Unseen", "Useful tiles"], [(self.useful_count, _html.tiles(self.useful))]
            )
        if self.chances:
            rated = [
                (
                    _html.tiles([d.tile]),
                    f"{d.score:.0f}",
                    f"{d.win:.1%}",
                    f"{d.ready:.1%}",
                    _html.tiles(d.useful),
                )
                for d in self.discards
                if d.score is not None
            ]
            return page + _html.table(["Discard", "Score", "Win", "Ready", "Useful tiles"], rated)
        rows = [
            (_html.tiles([d.tile]), d.distance, d.useful_count, _html.tiles(d.useful)) for d in self.discards
        ]
        return page + _html.table(["Discard", "Distance", "Unseen", "Useful tiles"], rows)


def _discard(keys: dict[str, Any]) -> Discard:
    keys["useful"] = TileSet(keys["useful"])
    if "score" not in keys:
        return Discard(**keys)
    rated = _RatedDiscard(*(keys.pop(name) for name in Discard._fields))
    vars(rated).update(keys)
    return rated


def _with_discard(keys: dict[str, Any]) -> dict[str, Any]:
    return keys | {"discard": _discard(keys["discard"])}


def _wait_value(keys: dict[str, Any]) -> WaitValue:
    ron, self_draw = (
        outcome.get("message", outcome["error"]) if "error" in outcome else read_score(outcome)
        for outcome in (keys["ron"], keys["self_draw"])
    )
    return WaitValue(keys["discard"], keys["tile"], ron, self_draw)


def analyze(
    hand: HandLike,
    *,
    seen: Names = (),
    offer: str | None = None,
    forms: Names | None = None,
    three_player: bool | None = None,
    count_melds: bool | None = None,
    notation: str | None = None,
    discards: Names = (),
    against: Names | None = None,
    turn: int | None = None,
    **table: Any,
) -> Analysis:
    """Explains a hand: its blocks, useful tiles, best discards, and what its waits are worth.

    >>> best = analyze("123m456p23789s117z", seen="44s").discards[0]
    >>> best.tile, best.useful, best.useful_count
    ('7z', TileSet('14s'), 6)

    Args:
        hand: Text, 34 counts or a `Hand`. In text, a tile after `+` is the `offer`.
        seen: Other tiles that are visible outside the hand. Those of `dora`, `discards` and `against` count
            as seen already.
        offer: A tile that another player has just discarded. Leave it out of `seen`.
        forms, three_player, count_melds, notation: As for `Hand`.
        discards: The player's own discards, claimed ones included. They decide `furiten`.
        against: One other player's discards. They decide `safety`.
        turn: From 1 to 18. The discards get `ready`, `win` and `score`, and are ranked by them, as in
            `chances`. Its `detour` and `no_riichi` apply, and Ctrl-C stops it.
        table: For the waits' values, keywords of `score`, such as `seat`, `dora`, `flags`, `rules`
            and `lang`.
    """
    if "self_draw" in table:
        raise TypeError("analyze takes no self_draw: it scores each wait both ways")
    table |= {"seen": seen, "offer": offer, "discards": discards, "against": against}
    table |= {"three_player": three_player, "count_melds": count_melds, "turn": turn}
    text, read = _native.analyze(hand, (forms, None, None, notation), table)
    keys = json.loads(text)
    if offered := keys["offer"]:
        claims = [HelpfulClaim(**_with_discard(claim)) for claim in offered["claims"]]
        keys["offer"] = Offer(offered["tile"], offered["wins"], claims)
    keys |= {
        "hand": Hand(cast(Hand, read)),
        "blocks": [Block(**block) for block in keys["blocks"]],
        "useful": TileSet(keys["useful"]),
        "spare": TileSet(keys["spare"]),
        "discards": [_discard(discard) for discard in keys["discards"]],
        "improvements": [Improvement(**_with_discard(draw)) for draw in keys["improvements"]],
        "wait_values": [_wait_value(wait) for wait in keys["wait_values"]],
        "safety": [Safety(**tile) for tile in keys["safety"]],
    }
    return Analysis(**keys)
