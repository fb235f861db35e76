"""A hand that has been read and checked once."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, TypeAlias

from . import _html, _native
from ._tiles import TileSet

if TYPE_CHECKING:
    import numpy as np

HandLike: TypeAlias = (
    "str | Hand | Sequence[int] | Sequence[str] | Mapping[str, int]"
    " | np.ndarray[tuple[int], np.dtype[np.integer[Any]]]"
)
Names: TypeAlias = "str | Iterable[str]"

_AS_IT_IS = (None, None, None, None)
_DEFAULTS = {
    "forms": ["standard", "seven-pairs", "thirteen-orphans"],
    "three_player": False,
    "count_melds": False,
}


class Hand(_native.BaseHand):
    """Concealed tiles and melds, with the rules that they are judged by. It never changes.

    >>> hand = Hand("123m456p789s1122z")
    >>> hand.distance, hand.waits, hand.draw("1z").distance
    (1, TileSet('12z'), 0)

    Args:
        hand: Text such as `"123m406p11z [555z]"`, a list of names such as `["2m", "5pr", "E"]`, 34 counts
            of concealed tiles, counts whose labels name their tiles, or another `Hand`.
        forms: Those of `standard`, `seven-pairs` and `thirteen-orphans` that win. The default is all three.
        three_player: Whether 2m to 8m are left out of the game.
        count_melds: Whether melded tiles count toward the four copies of a tile.
        notation: Read text only as `mpsz`, `contest`, `uva`, `mjai`, `unicode` or `majiang`. With `numbers`,
            text and integers are tile numbers from 0 to 135, of which 16, 52 and 88 are the red fives.

    Raises:
        ValueError: The tiles are no hand. The message says where and why.
    """

    __slots__ = ()

    def __new__(
        cls,
        hand: HandLike,
        *,
        forms: Names | None = None,
        three_player: bool | None = None,
        count_melds: bool | None = None,
        notation: str | None = None,
    ) -> Hand:
        return super().__new__(cls, hand, (forms, three_player, count_melds, notation))

    @property
    def distance(self) -> int:
        """The fewest tiles that must come into the hand for it to win: 0 is a win and 1 is ready."""
        distance: int = _native.distance((self, _AS_IT_IS, 1, False))
        return distance

    @property
    def shanten(self) -> int:
        """The distance less one."""
        return self.distance - 1

    @property
    def useful(self) -> TileSet:
        """The tiles that would shorten the distance."""
        return TileSet._of_bits(_native.useful((self, _AS_IT_IS, 1, False)))

    @property
    def spare(self) -> TileSet:
        """The concealed tiles that can go without lengthening the distance."""
        return TileSet._of_bits(_native.spare((self, _AS_IT_IS, 1, False)))

    @property
    def waits(self) -> TileSet:
        """The tiles that complete the hand: none unless it has 3n+1 tiles and is ready."""
        return TileSet._of_bits(_native.waits((self, _AS_IT_IS, 1, False)))

    @property
    def counts(self) -> list[int]:
        """The concealed copies of each of `TILES`."""
        return list(self._counts())

    @property
    def pieces(self) -> list[str]:
        """The concealed tiles one by one. A red five is `0m`, `0p` or `0s`."""
        return self._pieces()[0]

    @property
    def melds(self) -> list[str]:
        """The melds, each as `[555z]`, or `(4444p)` for a concealed kong."""
        return self._melds()

    def draw(self, tile: str) -> Hand:
        """The hand after taking this tile. It must have 3n+1 tiles."""
        return super().__new__(type(self), self._draw(tile), _AS_IT_IS)

    def discard(self, tile: str) -> Hand:
        """The hand after giving up this tile. It must have 3n+2 tiles."""
        return super().__new__(type(self), self._discard(tile), _AS_IT_IS)

    def display(self, notation: str) -> str:
        """The hand spelled in `mpsz`, `contest`, `uva`, `mjai`, `unicode`, `majiang` or `numbers`."""
        return self._display(notation)

    def _options(self) -> dict[str, Any]:
        options = zip(_DEFAULTS, self._variant(), strict=True)
        return {name: value for name, value in options if value != _DEFAULTS[name]}

    def __reduce__(self) -> tuple[partial[Hand], tuple[str]]:
        return partial(type(self), **self._options()), (str(self),)

    def __str__(self) -> str:
        return self._display("mpsz")

    def __repr__(self) -> str:
        options = "".join(f", {name}={value!r}" for name, value in self._options().items())
        return f"Hand({str(self)!r}{options})"

    def _repr_html_(self) -> str:
        return f"<div>{''.join(map(_html.tiles, self._pieces()))}</div>"
