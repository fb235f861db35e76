"""The yaku below a yakuman, and the sorts of dora."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any

from ..... import _native
from ...constants import HAKU
from ...meld import Meld
from ._bases import Blocks, Counter, Given, Kongs, Listed, Pattern, RoundWind, SeatWind


class Tsumo(Given, number=0, name="Menzen Tsumo", han=(0, 1)):
    """A closed hand wins on a draw."""


class Riichi(Given, number=1, name="Riichi", han=(0, 1)):
    """The hand was declared ready."""


class OpenRiichi(Given, number=2, name="Open Riichi", han=(0, 2)):
    """The hand was declared ready, and shown."""


class Ippatsu(Given, number=3, name="Ippatsu", han=(0, 1)):
    """A win within a go-around of riichi."""


class Chankan(Given, number=4, name="Chankan", han=(1, 1)):
    """A win on the tile that is added to a kong."""


class Rinshan(Given, number=5, name="Rinshan Kaihou", han=(1, 1)):
    """A win on a kong's replacement."""


class Haitei(Given, number=6, name="Haitei Raoyue", han=(1, 1)):
    """A win on the last draw."""


class Houtei(Given, number=7, name="Houtei Raoyui", han=(1, 1)):
    """A win on the last discard."""


class DaburuRiichi(Given, number=8, name="Double Riichi", han=(0, 2)):
    """Riichi on the first discard."""


class DaburuOpenRiichi(Given, number=9, name="Double Open Riichi", han=(0, 3)):
    """Open riichi on the first discard."""


class NagashiMangan(Given, number=10, name="Nagashi Mangan", han=(5, 5)):
    """Only terminals and honours were discarded, and none was called."""


class Renhou(Given, number=11, name="Renhou", han=(0, 5)):
    """A win on a discard before one's first draw."""


class Pinfu(Given, number=12, name="Pinfu", han=(0, 1)):
    """A closed hand without fu."""


class Tanyao(Pattern, number=13, name="Tanyao", han=(1, 1)):
    """No terminals or honours."""


class Iipeiko(Listed, number=14, name="Iipeiko", han=(0, 1)):
    """Two equal runs."""

    def is_condition_met(self, hand: Blocks, *args: Any) -> bool:
        return not {self.yaku_id, Ryanpeikou.yaku_id}.isdisjoint(
            _native.yaku_of_blocks(hand, None, None, True)
        )


class Haku(Pattern, number=15, name="Yakuhai (haku)", han=(1, 1)):
    """A triplet of white dragons."""


class Hatsu(Pattern, number=16, name="Yakuhai (hatsu)", han=(1, 1)):
    """A triplet of green dragons."""


class Chun(Pattern, number=17, name="Yakuhai (chun)", han=(1, 1)):
    """A triplet of red dragons."""


class SeatWindEast(SeatWind, number=18, name="Yakuhai (seat wind east)", han=(1, 1)):
    """A triplet of east winds, when that is the seat's wind."""


class SeatWindSouth(SeatWind, number=19, name="Yakuhai (seat wind south)", han=(1, 1)):
    """A triplet of south winds, when that is the seat's wind."""


class SeatWindWest(SeatWind, number=20, name="Yakuhai (seat wind west)", han=(1, 1)):
    """A triplet of west winds, when that is the seat's wind."""


class SeatWindNorth(SeatWind, number=21, name="Yakuhai (seat wind north)", han=(1, 1)):
    """A triplet of north winds, when that is the seat's wind."""


class RoundWindEast(RoundWind, number=22, name="Yakuhai (round wind east)", han=(1, 1)):
    """A triplet of east winds, when that is the round's wind."""


class RoundWindSouth(RoundWind, number=23, name="Yakuhai (round wind south)", han=(1, 1)):
    """A triplet of south winds, when that is the round's wind."""


class RoundWindWest(RoundWind, number=24, name="Yakuhai (round wind west)", han=(1, 1)):
    """A triplet of west winds, when that is the round's wind."""


class RoundWindNorth(RoundWind, number=25, name="Yakuhai (round wind north)", han=(1, 1)):
    """A triplet of north winds, when that is the round's wind."""


class Sanshoku(Pattern, number=26, name="Sanshoku Doujun", han=(1, 2)):
    """One run in all three suits."""


class Ittsu(Pattern, number=27, name="Ittsu", han=(1, 2)):
    """123, 456 and 789 of one suit."""


class Chantai(Pattern, number=28, name="Chantai", han=(1, 2)):
    """A terminal or an honour in every block."""


class Honroto(Pattern, number=29, name="Honroutou", han=(2, 2)):
    """Only terminals and honours."""


class Toitoi(Pattern, number=30, name="Toitoi", han=(2, 2)):
    """Four triplets."""


class Sanankou(Listed, number=31, name="San Ankou", han=(2, 2)):
    """Three concealed triplets."""

    def is_condition_met(
        self,
        hand: Blocks,
        win_tile: int | None = None,
        melds: Collection[Meld] = (),
        is_tsumo: bool = False,
        *args: Any,
    ) -> bool:
        return self.yaku_id in _native.yaku_of_blocks(hand, win_tile, melds, is_tsumo)


class SanKantsu(Kongs, number=32, name="San Kantsu", han=(2, 2)):
    """Three kongs."""

    _kongs = 3


class SanshokuDoukou(Pattern, number=33, name="Sanshoku Doukou", han=(2, 2)):
    """One triplet in all three suits."""


class Chiitoitsu(Pattern, number=34, name="Chiitoitsu", han=(0, 2)):
    """Seven pairs."""


class Shosangen(Listed, number=35, name="Shou Sangen", han=(2, 2)):
    """Two triplets and a pair of dragons."""

    def is_condition_met(self, hand: Blocks, *args: Any) -> bool:
        """As in the original, any three blocks of dragons pass. Scoring asks for more."""
        return sum(block[0] >= HAKU for block in hand) == 3


class Honitsu(Pattern, number=36, name="Honitsu", han=(2, 3)):
    """One suit with honours."""


class Junchan(Pattern, number=37, name="Junchan", han=(2, 3)):
    """A terminal in every block."""


class Ryanpeikou(Pattern, number=38, name="Ryanpeikou", han=(0, 3)):
    """Twice two equal runs."""


class Chinitsu(Pattern, number=39, name="Chinitsu", han=(5, 6)):
    """One suit alone."""


class Dora(Counter, number=120, name="Dora", han=(1, 1)):
    """The tiles that the indicators point to, and extracted norths."""


class AkaDora(Counter, number=121, name="Aka Dora", han=(1, 1)):
    """Red fives."""


class UraDora(Counter, number=122, name="Ura Dora", han=(0, 1)):
    """The tiles that the hidden indicators point to."""
