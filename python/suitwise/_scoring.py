"""Japanese scoring: from a hand to han and fu, and from those to payments."""

from __future__ import annotations

import json
from dataclasses import dataclass, field, fields, is_dataclass
from numbers import Real
from typing import Any, NamedTuple

from . import _native
from ._hand import Hand, HandLike, Names
from ._tiles import TileSet


class ScoreError(ValueError):
    """A hand without a score.

    Attributes:
        answer: `no_yaku` or `not_winning` for a possible hand, and `None` for an impossible win.
    """

    def __init__(self, message: str, answer: str | None = None) -> None:
        super().__init__(message)
        self.answer = answer


class Payments(NamedTuple):
    """What the winner gains, then what each other player loses as a negative number, the largest first.

    Honba and riichi sticks are included. It prints as `+1100 -500 -300 -300`. Among three players
    the last is 0.
    """

    gain: int
    first: int
    second: int
    third: int

    def to_dict(self) -> dict[str, int]:
        """The four fields by name."""
        return self._asdict()

    def __str__(self) -> str:
        return f"+{self.gain} {self.first} {self.second} {self.third}"


class YakuItem(NamedTuple):
    """One yaku, or one sort of dora, with its value in han or in yakuman."""

    name: str
    english: str
    han: int
    yakuman: int


class FuItem(NamedTuple):
    """One source of fu, with its tile if it has one."""

    name: str
    tile: str | None
    fu: int


@dataclass(frozen=True)
class Score:
    """What a win is worth. Its fields are the keys of `suitwise score --json`; `print` explains it."""

    han: int
    fu: int
    yakuman: int
    limit: str | None
    payments: Payments
    yaku: list[str]
    wait: str = field(repr=False)
    yaku_items: list[YakuItem] = field(repr=False)
    fu_items: list[FuItem] = field(repr=False)

    @property
    def names(self) -> dict[str, str]:
        """With `lang`, the name in that language of each of `yaku`, and of the `limit`."""
        return dict(self.__dict__.get("_names", {}))

    def to_dict(self) -> dict[str, Any]:
        """The score as `suitwise score --json` prints it."""
        return as_keys(self) | ({"names": self.names} if self.names else {})

    def __str__(self) -> str:
        explanation: str = self.__dict__.get("_explanation") or repr(self)
        return explanation


def as_keys(result: Any) -> dict[str, Any]:
    """The fields of a dataclass or a named tuple, as JSON holds them."""
    names = [field.name for field in fields(result)] if is_dataclass(result) else result._fields
    return {name: _as_json(getattr(result, name)) for name in names}


def _as_json(value: Any) -> Any:
    if isinstance(value, Hand | TileSet):
        return str(value)
    if isinstance(value, list | Payments):
        return [_as_json(item) for item in value]
    if hasattr(value, "to_dict"):
        return value.to_dict()
    if isinstance(value, dict):
        return dict(value)
    return as_keys(value) if isinstance(value, tuple) else value


def read_score(keys: dict[str, Any]) -> Score:
    keys["payments"] = Payments(*keys["payments"])
    keys["yaku_items"] = [YakuItem(**item) for item in keys["yaku_items"]]
    keys["fu_items"] = [FuItem(**item) for item in keys["fu_items"]]
    return Score(**keys)


def score(
    hand: HandLike,
    win: str | None = None,
    *,
    self_draw: bool = False,
    seat: str = "south",
    round: str = "east",
    dora: Names = (),
    ura: Names = (),
    flags: Names = (),
    honba: int = 0,
    sticks: int = 0,
    notation: str | None = None,
    rules: str = "tenhou",
    three_player: bool | None = None,
    norths: int = 0,
    liable: str | None = None,
    lang: str | None = None,
    **changes: bool | int | str,
) -> Score:
    """The best score of a winning hand. The arguments are the keys of a line of `suitwise score --batch`.

    >>> score("23567m234p67899s", "1m", self_draw=True, flags=["riichi"]).payments
    Payments(gain=2700, first=-1300, second=-700, third=-700)

    Args:
        hand: The hand with its melds. As text it may end in `+` and the winning tile.
        win: The winning tile: one more than a hand of 13, or one of a hand of 14.
        self_draw: Whether the winner drew it. Otherwise it is a discard.
        seat, round: The winds. East's seat is the dealer's.
        dora, ura: The indicators.
        flags: Any of `riichi`, `double_riichi`, `ippatsu`, `last_tile`, `rinshan`, `chankan`, `first_draw`.
            `haitei` is the last tile self-drawn, and `houtei` the last tile on a discard.
        honba, sticks: The repeat counters and the riichi sticks on the table.
        notation: Read tiles in this notation only.
        rules: A preset: `tenhou`, `mahjong_soul`, `ema_2016` (or `ema`), `ema_2025`, `wrc` or `m_league`.
        three_player: Whether three play. A `Hand` knows that already.
        norths: Among three players, the norths that the winner extracted.
        liable: The seat that fed a yakuman's last set, unless that player also discarded the winning tile.
        lang: `en`, `ja` or `zh`, for the names of yaku and limits.
        changes: Changes to the preset, such as `open_tanyao=False`; any flag, as `riichi=True`; and the
            command's other spellings: `tsumo`, `ron`, `pao` and `kita`.

    Raises:
        ScoreError: The hand is not complete, has no yaku, or cannot have won like this.
    """
    # False is also the default, so it does not contradict haitei.
    table: dict[str, Any] = {
        "win": win,
        "self_draw": None if self_draw is False else self_draw,
        "flags": flags,
    }
    table |= {"seat": seat, "round": round, "dora": dora, "ura": ura, "honba": honba, "sticks": sticks}
    table |= {
        "three_player": three_player,
        "norths": norths or None,
        "liable": liable,
        "rules": rules,
        "lang": lang,
    }
    text, words = _native.score(hand, (None, None, None, notation), table | changes)
    keys = json.loads(text)
    if "error" in keys:
        raise ScoreError(words, None if keys["error"] == "invalid" else keys["error"])
    names = keys.pop("names", {})
    result = read_score(keys)
    result.__dict__.update(_explanation=words, _names=names)
    return result


def pay(
    han: int,
    fu: int | None = None,
    *,
    dealer: bool = False,
    self_draw: bool = False,
    honba: int = 0,
    sticks: int = 0,
    rules: str = "tenhou",
    three_player: bool = False,
    **changes: bool,
) -> Payments:
    """Who pays what for han and fu. Fu other than 25 round up to tens, and han above 13 pay as 13.

    >>> print(pay(1, 30, self_draw=True))
    +1100 -500 -300 -300

    From 5 han, `fu` can be left out. The keywords are as for `score`.
    Raises `ValueError` for 0 han, or for fu that no win has.
    """
    for name in sorted(changes.keys() & {"seat", "round", "dora", "ura", "flags"}):
        raise TypeError(f"pay takes no {name}: it goes by han, fu, dealer and self_draw")
    # A column of a data frame often holds 0 and 1 for this.
    if isinstance(dealer, Real) and dealer in (0, 1):
        dealer = bool(dealer)
    table: dict[str, Any] = {"han": han, "fu": fu, "dealer": dealer, "honba": honba}
    table["self_draw"] = None if self_draw is False else self_draw
    table |= {"sticks": sticks, "three_player": three_player, "rules": rules}
    return Payments(*_native.pay(table | changes))
