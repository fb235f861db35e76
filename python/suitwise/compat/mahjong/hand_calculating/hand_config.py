"""The situation of a win, and the rules of the table."""

from __future__ import annotations

from ..constants import EAST
from .yaku_config import YakuConfig


class HandConstants:
    """What 13 han without a yakuman pay: one yakuman, a sanbaiman, or a yakuman for every 13."""

    KAZOE_LIMITED, KAZOE_SANBAIMAN, KAZOE_NO_LIMIT = range(3)


class OptionalRules:
    """The rules. The defaults are the `mahjong` package's, and differ from suitwise's own.

    Args:
        has_open_tanyao: An open hand can score tanyao.
        has_aka_dora: Tiles 16, 52 and 88 add a han each.
        has_double_yakuman: Daisuushii and the three special waits count twice.
        kazoe_limit: One of `HandConstants`.
        kiriage: 4 han 30 fu and 3 han 60 fu pay a mangan.
        fu_for_open_pinfu: An open hand without fu gets 2, and so counts 30.
        fu_for_pinfu_tsumo: A self-draw always gets its 2 fu, which leaves it no pinfu.
        renhou_as_yakuman: Renhou is a yakuman, and not 5 han.
        has_daisharin: 22334455667788p is a yakuman.
        has_daisharin_other_suits: So is that hand in any suit.
        has_sashikomi_yakuman: A discard into an open riichi pays a yakuman.
        limit_to_sextuple_yakuman: No hand pays more than six yakuman.
        paarenchan_needs_yaku: Paarenchan counts only beside another yaku.
        has_daichisei: Seven pairs of honours are one more yakuman.
        is_three_player: Two others pay, and 1m indicates 9m.
    """

    def __init__(
        self,
        has_open_tanyao: bool = False,
        has_aka_dora: bool = False,
        has_double_yakuman: bool = True,
        kazoe_limit: int = HandConstants.KAZOE_LIMITED,
        kiriage: bool = False,
        fu_for_open_pinfu: bool = True,
        fu_for_pinfu_tsumo: bool = False,
        renhou_as_yakuman: bool = False,
        has_daisharin: bool = False,
        has_daisharin_other_suits: bool = False,
        has_sashikomi_yakuman: bool = False,
        limit_to_sextuple_yakuman: bool = True,
        paarenchan_needs_yaku: bool = True,
        has_daichisei: bool = False,
        is_three_player: bool = False,
    ) -> None:
        self.has_open_tanyao = has_open_tanyao
        self.has_aka_dora = has_aka_dora
        self.has_double_yakuman = has_double_yakuman
        self.kazoe_limit = kazoe_limit
        self.kiriage = kiriage
        self.fu_for_open_pinfu = fu_for_open_pinfu
        self.fu_for_pinfu_tsumo = fu_for_pinfu_tsumo
        self.renhou_as_yakuman = renhou_as_yakuman
        self.has_daisharin = has_daisharin_other_suits or has_daisharin
        self.has_daisharin_other_suits = has_daisharin_other_suits
        self.has_sashikomi_yakuman = has_sashikomi_yakuman
        self.limit_to_sextuple_yakuman = limit_to_sextuple_yakuman
        self.paarenchan_needs_yaku = paarenchan_needs_yaku
        self.has_daichisei = has_daichisei
        self.is_three_player = is_three_player


class HandConfig(HandConstants):
    """The situation of a win. Each `is_` argument claims the yaku of its name.

    Args:
        player_wind, round_wind: A wind from `constants`, or `None` if no wind is to count. East deals.
        kyoutaku_number: The riichi deposits that the winner takes.
        tsumi_number: The honba.
        paarenchan: How many times paarenchan counts.
        options: The rules.
        num_nuki_dora: The norths that were set aside in a game of three.
    """

    def __init__(
        self,
        is_tsumo: bool = False,
        is_riichi: bool = False,
        is_ippatsu: bool = False,
        is_rinshan: bool = False,
        is_chankan: bool = False,
        is_haitei: bool = False,
        is_houtei: bool = False,
        is_daburu_riichi: bool = False,
        is_nagashi_mangan: bool = False,
        is_tenhou: bool = False,
        is_renhou: bool = False,
        is_chiihou: bool = False,
        is_open_riichi: bool = False,
        player_wind: int | None = None,
        round_wind: int | None = None,
        kyoutaku_number: int = 0,
        tsumi_number: int = 0,
        paarenchan: int = 0,
        options: OptionalRules | None = None,
        num_nuki_dora: int = 0,
    ) -> None:
        self.is_tsumo = is_tsumo
        self.is_riichi = is_riichi
        self.is_ippatsu = is_ippatsu
        self.is_rinshan = is_rinshan
        self.is_chankan = is_chankan
        self.is_haitei = is_haitei
        self.is_houtei = is_houtei
        self.is_daburu_riichi = is_daburu_riichi
        self.is_nagashi_mangan = is_nagashi_mangan
        self.is_tenhou = is_tenhou
        self.is_renhou = is_renhou
        self.is_chiihou = is_chiihou
        self.is_open_riichi = is_open_riichi
        self.player_wind = player_wind
        self.round_wind = round_wind
        self.kyoutaku_number = kyoutaku_number
        self.tsumi_number = tsumi_number
        self.paarenchan = paarenchan
        self.options = options or OptionalRules()
        self.num_nuki_dora = num_nuki_dora
        self.is_dealer = player_wind == EAST
        self.yaku = YakuConfig()
