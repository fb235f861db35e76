"""Counts that carry labels: data frames, their rows, structured arrays and mappings."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from numbers import Number
from typing import Any

from . import _native
from ._tiles import TILES

_HONOURS = ("east ton", "south", "west sha shaa", "north pei", "white haku", "green hatsu", "red chun")
_WORDS = {word: 27 + place for place, words in enumerate(_HONOURS) for word in words.split()}


def in_tile_order(value: Any) -> Any:
    """The counts in the order of `TILES` if the value's labels name tiles, and otherwise the value itself.

    One hand becomes a list of 34, and a table an `(N, 34)` array. A tile without a label has no copies.
    """
    if hasattr(value, "dims") and getattr(value, "ndim", None) in (1, 2) and hasattr(value, "to_pandas"):
        value = value.to_pandas()
    names = getattr(getattr(value, "dtype", None), "names", None)
    if isinstance(value, Mapping):
        return _of_row(value, list(value), list(value.values()))
    if names and value.ndim == 0:
        return _of_row(value, names, value.item())
    for columns in (names, getattr(value, "column_names", None), getattr(value, "columns", None)):
        if columns is not None:
            return _of_table(value, list(columns))
    index = getattr(value, "index", None)
    if hasattr(index, "tolist") and len(value) < 1000:
        return _of_row(value, list(value.index), list(value))
    return value


def _of_row(value: Any, labels: Sequence[Any], cells: Sequence[Any]) -> Any:
    # A column of hands may be indexed by tiles too, such as the discards that lead to them.
    places = _places(tuple(labels)) if any(isinstance(cell, Number) for cell in cells) else None
    return value if places is None else [0 if place is None else cells[place] for place in places]


def _of_table(table: Any, labels: Sequence[Any]) -> Any:
    places = _places(tuple(labels))
    if places is None:
        return table
    import numpy as np

    zeros = np.zeros(len(table), np.uint8)
    return np.stack([zeros if place is None else np.asarray(table[labels[place]]) for place in places]).T


@lru_cache(64)
def _places(labels: tuple[Any, ...]) -> tuple[int | None, ...] | None:
    """For each tile, the place of its label; `None` if the labels are not about tiles."""
    tiles = [_tile(label) for label in labels]
    named = len(tiles) - tiles.count(None)
    if named < len(TILES) and 2 * named <= len(tiles):
        return None
    if len(tiles) == len(TILES) and all(tile in (None, place) for place, tile in enumerate(tiles)):
        return tuple(range(len(TILES)))
    places: list[int | None] = [None] * len(TILES)
    for place, tile in enumerate(tiles):
        if tile is None:
            continue
        if (earlier := places[tile]) is not None:
            both = f"{labels[earlier]!r} and {labels[place]!r}"
            raise ValueError(f"the labels {both} both name {TILES[tile]}; expected one count for each tile")
        places[tile] = place
    # Beside all 34 tiles, another label is an id or the like. Beside fewer, it may be a tile that we misread.
    if None in places and None in tiles:
        raise ValueError(
            f"the label {labels[tiles.index(None)]!r} names no tile, though others do; "
            "expected names like those in suitwise.TILES"
        )
    return tuple(places)


def _tile(label: Any) -> int | None:
    """The index of the tile in a label such as `1m`, `m1`, `E`, `east`, `count_1m` or `("count", "1m")`."""
    if isinstance(label, tuple) and label:
        label = label[-1]
    if not isinstance(label, str) or len(label) > 100:
        return None
    parts = re.split(r"[\s_.:-]+", label.strip())
    if any(part.isdigit() for part in parts):
        return None
    found = (_WORDS.get(part.lower(), _native.tile_index(part)) for part in (parts[-1], parts[0]))
    return next((tile for tile in found if tile is not None), None)
