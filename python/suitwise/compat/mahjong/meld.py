"""Declared sets."""

from __future__ import annotations

from collections.abc import Sequence

from .tile import TilesConverter


class Meld:
    """A chi, pon or kan of these tile numbers, lowest first. A concealed kan has `opened=False`.

    `called_tile`, `who` and `from_who` are kept for the caller, and change no score.
    """

    CHI = "chi"
    PON = "pon"
    KAN = "kan"
    SHOUMINKAN = "shouminkan"
    NUKI = "nuki"

    def __init__(
        self,
        meld_type: str | None = None,
        tiles: Sequence[int] | None = None,
        opened: bool = True,
        called_tile: int | None = None,
        who: int | None = None,
        from_who: int | None = None,
    ) -> None:
        self.type = meld_type
        self.tiles: tuple[int, ...] = () if tiles is None else tuple(tiles)
        self.opened = opened
        self.called_tile, self.who, self.from_who = called_tile, who, from_who

    @property
    def tiles_34(self) -> list[int]:
        """The kind of each tile."""
        return [number // 4 for number in self.tiles]

    def __repr__(self) -> str:
        return f"Type: {self.type}, Tiles: {TilesConverter.to_one_line_string(self.tiles)} {self.tiles}"
