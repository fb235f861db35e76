"""The ways in which a yaku is told from a hand's blocks."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import Any, TypeAlias

from ..... import _native
from ...constants import EAST
from ...meld import Meld
from ...utils import has_pon_or_kan_of
from ..yaku import Yaku

Blocks: TypeAlias = Collection[Sequence[int]]


class Listed(Yaku):
    """Takes the attributes of a yaku from its class statement. `han` are those open, then those closed."""

    def __init_subclass__(
        cls, number: int | None = None, name: str = "", han: tuple[int, int] = (0, 0)
    ) -> None:
        if number is not None:
            cls.yaku_id, cls.name, cls.is_yakuman = number, name, han[1] >= 13
            cls.han_open, cls.han_closed = han


class Given(Listed):
    """The blocks do not decide it."""

    def is_condition_met(self, hand: Blocks, *args: Any) -> bool:
        return True


class Counter(Given):
    """A sort of dora, whose han are its number."""

    def __str__(self) -> str:
        return f"{self.name} {self.han_closed}"


class Pattern(Listed):
    """The engine finds it in the blocks."""

    def is_condition_met(self, hand: Blocks, *args: Any) -> bool:
        return self.yaku_id in _native.yaku_of_blocks(hand, None, None, True)


class Kongs(Listed):
    """So many of the melds are kongs."""

    _kongs: int

    def is_condition_met(self, hand: Blocks, melds: Collection[Meld] = (), *args: Any) -> bool:
        return sum(meld.type in (Meld.KAN, Meld.SHOUMINKAN) for meld in melds) == self._kongs


class Wind(Listed):
    """A triplet of one wind. The ids run from east to north, for the seat and then for the round."""

    def _is_held(self, hand: Blocks, wind: int | None) -> bool:
        own = EAST + (self.yaku_id - 18) % 4
        return wind == own and has_pon_or_kan_of(hand, own)


class SeatWind(Wind):
    def is_condition_met(self, hand: Blocks, player_wind: int | None = None, *args: Any) -> bool:
        return self._is_held(hand, player_wind)


class RoundWind(Wind):
    def is_condition_met(self, hand: Blocks, round_wind: int | None = None, *args: Any) -> bool:
        return self._is_held(hand, round_wind)
