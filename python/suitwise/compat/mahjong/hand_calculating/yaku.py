"""What every yaku has."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from typing import Any


class Yaku(ABC):
    """A yaku or a sort of dora. `han_open` is 0 for one that needs a closed hand."""

    yaku_id: int
    name: str
    han_open: int = 0
    han_closed: int = 0
    is_yakuman: bool = False

    @abstractmethod
    def is_condition_met(self, hand: Collection[Sequence[int]], *args: Any) -> bool:
        """Whether the blocks of a complete hand make this yaku."""

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return str(self)
