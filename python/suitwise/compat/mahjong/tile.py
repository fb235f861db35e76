"""Tiles as text, as 34 counts and as numbers from 0 to 135."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from typing import Any

from .constants import AKA_DORAS

_GROUP = re.compile("([^mpszh]*)([mpszh])")


class Tile:
    """A discard, and whether it was the tile just drawn."""

    def __init__(self, value: Any, is_tsumogiri: Any) -> None:
        self.value, self.is_tsumogiri = value, is_tsumogiri


def _numbers(suits: Sequence[str | None], with_reds: bool) -> list[int]:
    """Numbers for the ranks of each suit, in tile order. As in the original, no rank or copy is refused."""
    numbers = []
    for suit, ranks in enumerate(suits):
        red = 36 * suit + 16 if with_reds and suit < 3 else None
        next_free: dict[int, int] = {}
        for rank in ranks or "":
            if red and rank in ("0", "r"):
                numbers.append(red)
                continue
            first = 36 * suit + 4 * int(rank) - 4
            number = next_free.get(first, first + (first == red))
            next_free[first] = number + 1
            numbers.append(number)
    return numbers


class TilesConverter:
    """Call the methods on the class or on an instance.

    With `has_aka_dora`, `0` and `r` are the red five and a `5` is never red. Without it, the first `5` takes
    the red five's number.
    """

    @staticmethod
    def to_one_line_string(tiles: Collection[int], print_aka_dora: bool = False) -> str:
        """Tile numbers as text such as `123m11z`. With `print_aka_dora`, a red five is `0`."""
        ranks = ["", "", "", ""]
        for tile in sorted(tiles):
            suit = min(max(tile // 36, 0), 3)
            ranks[suit] += "0" if print_aka_dora and tile in AKA_DORAS else str(tile // 4 - 9 * suit + 1)
        return "".join(digits + letter for digits, letter in zip(ranks, "mpsz", strict=True) if digits)

    @staticmethod
    def to_34_array(tiles: Collection[int]) -> list[int]:
        """The copies of each kind among these tile numbers."""
        counts = [0] * 34
        for number in tiles:
            counts[number >> 2] += 1
        return counts

    @staticmethod
    def to_136_array(tiles: Sequence[int]) -> list[int]:
        """The lowest tile numbers that have these 34 counts."""
        return [4 * kind + copy for kind, count in enumerate(tiles) for copy in range(count)]

    @staticmethod
    def string_to_136_array(
        sou: str | None = None,
        pin: str | None = None,
        man: str | None = None,
        honors: str | None = None,
        has_aka_dora: bool = False,
    ) -> list[int]:
        """Tile numbers for the digits of each suit."""
        return _numbers((man, pin, sou, honors), has_aka_dora)

    @staticmethod
    def string_to_34_array(
        sou: str | None = None, pin: str | None = None, man: str | None = None, honors: str | None = None
    ) -> list[int]:
        """34 counts for the digits of each suit."""
        return TilesConverter.to_34_array(_numbers((man, pin, sou, honors), False))

    @staticmethod
    def find_34_tile_in_136_array(tile34: int | None, tiles: Collection[int]) -> int | None:
        """The lowest of these tile numbers that is of this kind, if any."""
        if tile34 is None or tile34 >= 34:
            return None
        return next((number for number in range(4 * tile34, 4 * tile34 + 4) if number in tiles), None)

    @staticmethod
    def one_line_string_to_136_array(string: str, has_aka_dora: bool = False) -> list[int]:
        """Tile numbers for text such as `123m11z`. Honours may also end in `h`."""
        suits = ["", "", "", ""]
        # The pattern would search a long tail without a suit again from each of its characters.
        for ranks, letter in _GROUP.findall(string, 0, max(map(string.rfind, "mpszh")) + 1):
            suits["mps".find(letter)] += ranks
        return _numbers(suits, has_aka_dora)

    @staticmethod
    def one_line_string_to_34_array(string: str, has_aka_dora: bool = False) -> list[int]:
        """34 counts for text such as `123m11z`."""
        return TilesConverter.to_34_array(TilesConverter.one_line_string_to_136_array(string, has_aka_dora))
