"""Tiles by name, and sets of them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Set

from . import _html, _native

KINDS = tuple(_native.display_tiles(1 << index) for index in range(37))
"""Every tile's name by its index, the contest's three specials included."""

TILES = KINDS[:34]
"""The names of the 34 ordinary tiles, in the order of counts: `1m`-`9m`, `1p`-`9p`, `1s`-`9s`, `1z`-`7z`."""


class TileSet(Set[str]):
    """A frozen set of tiles. It yields their names in tile order, and prints in canonical notation.

    >>> tiles = TileSet("41m7z")
    >>> str(tiles), list(tiles), "4m" in tiles
    ('14m7z', ['1m', '4m', '7z'], True)
    """

    __slots__ = ("_bits",)

    def __init__(self, tiles: str | Iterable[str] = "") -> None:
        self._bits = _native.parse_tiles(tiles)

    @classmethod
    def _of_bits(cls, bits: int) -> TileSet:
        tiles = cls.__new__(cls)
        tiles._bits = bits
        return tiles

    @property
    def bits(self) -> int:
        """The set as an integer, with bit N for `TILES[N]`."""
        return self._bits

    def __contains__(self, tile: object) -> bool:
        """Whether this one tile, spelled in any notation, is in the set."""
        try:
            bits = _native.parse_tiles(tile) if isinstance(tile, str) else 0
        except ValueError:
            return False
        return bits.bit_count() == 1 and bits & self._bits != 0

    def __iter__(self) -> Iterator[str]:
        return (name for index, name in enumerate(KINDS) if self._bits >> index & 1)

    def __len__(self) -> int:
        return self._bits.bit_count()

    def __hash__(self) -> int:
        return hash(frozenset(self))

    def __reduce__(self) -> tuple[type[TileSet], tuple[str]]:
        return type(self), (str(self),)

    def __str__(self) -> str:
        return _native.display_tiles(self._bits)

    def __repr__(self) -> str:
        return f"TileSet({str(self)!r})"

    def _repr_html_(self) -> str | None:
        return _html.tiles(self) if self else None
