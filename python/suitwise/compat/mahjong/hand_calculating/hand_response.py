"""What a hand is worth."""

from __future__ import annotations

from collections.abc import Collection
from operator import attrgetter, itemgetter

from .fu import FuDetail
from .scores import ScoresResult
from .yaku import Yaku


class HandResponse:
    """A valuation, or an `error` and `None` for the rest. Yaku come by id, and fu from the largest down."""

    def __init__(
        self,
        cost: ScoresResult | None = None,
        han: int | None = None,
        fu: int | None = None,
        yaku: Collection[Yaku] | None = None,
        error: str | None = None,
        fu_details: list[FuDetail] | None = None,
        is_open_hand: bool = False,
    ) -> None:
        self.cost, self.han, self.fu, self.error, self.is_open_hand = cost, han, fu, error, is_open_hand
        self.fu_details = sorted(fu_details or (), key=itemgetter("fu"), reverse=True) or None
        self.yaku = sorted(yaku or (), key=attrgetter("yaku_id")) or None

    def __str__(self) -> str:
        return self.error or f"{self.han} han, {self.fu} fu"
