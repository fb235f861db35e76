"""Small questions about kinds, blocks and dora. A block is a list of kinds in ascending order."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from typing import TypedDict

from ... import _native
from .constants import AKA_DORAS, EAST, HAKU, TERMINAL_INDICES


def is_man(tile: int) -> bool:
    """Whether the kind is one of the characters."""
    return tile < 9


def is_pin(tile: int) -> bool:
    """Whether the kind is one of the circles."""
    return tile // 9 == 1


def is_sou(tile: int) -> bool:
    """Whether the kind is one of the bamboo."""
    return tile // 9 == 2


def is_honor(tile: int) -> bool:
    """Whether the kind is a wind or a dragon."""
    return tile >= EAST


def is_sangenpai(tile_34: int) -> bool:
    """Whether the kind is a dragon."""
    return tile_34 >= HAKU


def is_terminal(tile: int) -> bool:
    """Whether the kind is a one or a nine."""
    return tile in TERMINAL_INDICES


def is_dora_indicator_for_terminal(tile: int) -> bool:
    """Whether the kind is an eight or a nine."""
    return 0 <= tile < EAST and tile % 9 >= 7


def simplify(tile: int) -> int:
    """The kind's place in its suit, from 0."""
    return tile % 9


def is_chi(item: Sequence[int]) -> bool:
    """Whether the block is a run."""
    return len(item) == 3 and list(item) == list(range(item[0], item[0] + 3))


def is_pon(item: Sequence[int]) -> bool:
    """Whether the block is a triplet."""
    return len(item) == 3 and len(set(item)) == 1


def is_kan(item: Sequence[int]) -> bool:
    """Whether the block has four tiles."""
    return len(item) == 4


def is_pon_or_kan(item: Sequence[int]) -> bool:
    """Whether the block is a triplet or a kong."""
    return is_kan(item) or is_pon(item)


def is_pair(item: Sequence[int]) -> bool:
    """Whether the block has two tiles."""
    return len(item) == 2


def contains_terminals(hand_set: Collection[int]) -> bool:
    """Whether the block holds a one or a nine."""
    return not TERMINAL_INDICES.isdisjoint(hand_set)


def has_pon_or_kan_of(hand: Collection[Sequence[int]], tile: int) -> bool:
    """Whether one of the blocks is a triplet or a kong of this kind."""
    return tile in (block[0] for block in hand if is_pon_or_kan(block))


def classify_hand_suits(hand: Collection[Sequence[int]]) -> tuple[int, int]:
    """The suits of the blocks as bits (4 characters, 2 circles, 1 bamboo), and how many are of honours."""
    suits = [block[0] // 9 for block in hand]
    return sum(4 >> suit for suit in set(suits)), suits.count(3)


def is_aka_dora(tile_136: int, aka_enabled: bool) -> bool:
    """Whether red fives count and the tile is one."""
    return bool(aka_enabled) and tile_136 in AKA_DORAS


def build_dora_count_map(
    dora_indicators_136: Collection[int], is_three_player: bool = False
) -> dict[int, int]:
    """For each kind that is dora, how many of the tiles indicate it."""
    return dict(Counter(_native.dora_of(tile, is_three_player) for tile in dora_indicators_136))


def count_dora_for_hand(tiles_34: Sequence[int], dora_count_map: dict[int, int]) -> int:
    """The dora among 34 counts, by a map from `build_dora_count_map`."""
    return sum(times * tiles_34[kind] for kind, times in dora_count_map.items())


def plus_dora(
    tile_136: int,
    dora_indicators_136: Collection[int],
    add_aka_dora: bool = False,
    is_three_player: bool = False,
) -> int:
    """The han that one tile brings as dora."""
    indicated = build_dora_count_map(dora_indicators_136, is_three_player)
    return indicated.get(tile_136 // 4, 0) + is_aka_dora(tile_136, add_aka_dora)


def _copies_near(counts: Sequence[int], kind: int, reach: int) -> int:
    """The copies of a kind, and of those within so many ranks in its suit."""
    if is_honor(kind):
        return counts[kind]
    one = kind - kind % 9
    return sum(counts[max(one, kind - reach) : min(one + 9, kind + reach + 1)])


def find_isolated_tile_indices(hand_34: Sequence[int]) -> list[int]:
    """The kinds of which the hand holds no copy and no neighbour."""
    return [kind for kind in range(34) if not _copies_near(hand_34, kind, 1)]


def is_tile_strictly_isolated(hand_34: Sequence[int], tile_34: int) -> bool:
    """Whether the hand holds at most one copy of the kind, and nothing else within two ranks."""
    return _copies_near(hand_34, tile_34, 2) == hand_34[tile_34] <= 1


class SuitCount(TypedDict):
    """A suit's tiles in a hand, its name, and the test for its kinds."""

    count: int
    name: str
    function: Callable[[int], bool]


def count_tiles_by_suits(tiles_34: Sequence[int]) -> list[SuitCount]:
    """The tiles of bamboo, characters, circles and honours, in that order."""
    tests: dict[str, Callable[[int], bool]] = {"sou": is_sou, "man": is_man, "pin": is_pin, "honor": is_honor}
    return [
        SuitCount(count=sum(tiles_34[kind] for kind in filter(test, range(34))), name=name, function=test)
        for name, test in tests.items()
    ]
