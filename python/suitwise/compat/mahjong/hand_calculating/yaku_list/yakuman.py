"""The yakuman."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ..... import _native
from ...utils import is_honor
from ._bases import Blocks, Given, Kongs, Listed, Pattern


class KokushiMusou(Listed, number=100, name="Kokushi Musou", han=(0, 13)):
    """Thirteen orphans."""

    def is_condition_met(self, hand: Blocks | None, tiles_34: Sequence[int] = (), *args: Any) -> bool:
        return sum(tiles_34) == 14 and _native.calculate_shanten_for_kokushi_hand(tiles_34) == -1


class ChuurenPoutou(Listed, number=101, name="Chuuren Poutou", han=(0, 13)):
    """Nine gates."""

    def is_condition_met(self, hand: Blocks, *args: Any) -> bool:
        return not {self.yaku_id, DaburuChuurenPoutou.yaku_id}.isdisjoint(
            _native.yaku_of_blocks(hand, None, None, True)
        )


class Suuankou(Listed, number=102, name="Suu Ankou", han=(0, 13)):
    """Four concealed triplets."""

    def is_condition_met(
        self, hand: Blocks, win_tile: int | None = None, is_tsumo: bool = False, *args: Any
    ) -> bool:
        return not {self.yaku_id, SuuankouTanki.yaku_id}.isdisjoint(
            _native.yaku_of_blocks(hand, win_tile, None, is_tsumo)
        )


class Daisangen(Pattern, number=103, name="Daisangen", han=(13, 13)):
    """Three triplets of dragons."""


class Shousuushii(Pattern, number=104, name="Shousuushii", han=(13, 13)):
    """Three triplets and a pair of winds."""


class Ryuuiisou(Pattern, number=105, name="Ryuuiisou", han=(13, 13)):
    """Only green tiles."""


class Suukantsu(Kongs, number=106, name="Suu Kantsu", han=(13, 13)):
    """Four kongs."""

    _kongs = 4


class Tsuuiisou(Pattern, number=107, name="Tsuu Iisou", han=(13, 13)):
    """Only honours."""


class Chinroutou(Pattern, number=108, name="Chinroutou", han=(13, 13)):
    """Only terminals."""


class Daisharin(Listed, number=109, name="Daisharin", han=(0, 13)):
    """22334455667788 of one suit, which gives it its name."""

    def is_condition_met(self, hand: Blocks, allow_other_sets: bool = False, *args: Any) -> bool:
        kinds = sorted(kind for block in hand for kind in block)
        twos = (1, 10, 19) if allow_other_sets else (10,)
        return any(kinds == [two + place // 2 for place in range(14)] for two in twos)

    def set_man(self) -> None:
        self.name = "Daisuurin"

    def set_pin(self) -> None:
        self.name = "Daisharin"

    def set_sou(self) -> None:
        self.name = "Daichikurin"

    def rename(self, hand: Blocks) -> None:
        """Takes the name for the suit of these blocks."""
        (self.set_man, self.set_pin, self.set_sou)[next(iter(hand))[0] // 9]()


class Daichisei(Listed, number=110, name="Daichisei", han=(0, 13)):
    """Seven pairs of honours."""

    def is_condition_met(self, hand: Blocks, *args: Any) -> bool:
        return len(hand) == 7 and all(is_honor(block[0]) for block in hand)


class DaiSuushii(Pattern, number=111, name="Dai Suushii", han=(26, 26)):
    """Four triplets of winds."""


class DaburuKokushiMusou(Given, number=112, name="Kokushi Musou Juusanmen Matchi", han=(0, 26)):
    """Thirteen orphans that waited on all thirteen."""


class SuuankouTanki(Given, number=113, name="Suu Ankou Tanki", han=(0, 26)):
    """Four concealed triplets that waited on the pair."""


class DaburuChuurenPoutou(Given, number=114, name="Daburu Chuuren Poutou", han=(0, 26)):
    """Nine gates that waited on all nine."""


class Tenhou(Given, number=115, name="Tenhou", han=(0, 13)):
    """The dealer is dealt a complete hand."""


class Chiihou(Given, number=116, name="Chiihou", han=(0, 13)):
    """Another player wins on their first draw."""


class RenhouYakuman(Given, number=117, name="Renhou (yakuman)", han=(0, 13)):
    """Renhou, where it is a yakuman."""


class Sashikomi(Given, number=118, name="Sashikomi", han=(0, 13)):
    """A discard into an open riichi."""


class Paarenchan(Given, number=119, name="Paarenchan", han=(13, 13)):
    """The dealer's eighth win in a row, `count` times over."""

    count = 0

    def set_paarenchan_count(self, count: int) -> None:
        self.han_open = self.han_closed = 13 * count
        self.count = count

    def __str__(self) -> str:
        return f"{self.name} {self.count}"
