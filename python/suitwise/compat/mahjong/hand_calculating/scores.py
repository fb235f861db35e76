"""From han and fu to payments."""

from __future__ import annotations

from collections.abc import MutableSequence, MutableSet
from typing import TypedDict

from .... import _native
from .hand_config import HandConfig
from .yaku import Yaku


class ScoresResult(TypedDict):
    """Who pays what.

    The discarder, or on a self-draw the dealer, pays `main`, and each other payer `additional`. The bonuses
    are their honba and the deposits. `yaku_level` names the limit, or is empty.
    """

    main: int
    additional: int
    main_bonus: int
    additional_bonus: int
    kyoutaku_bonus: int
    total: int
    yaku_level: str


class ScoresCalculator:
    """The usual payments. Give `HandCalculator` a subclass to pay another way."""

    @staticmethod
    def calculate_scores(han: int, fu: int, config: HandConfig, is_yakuman: bool = False) -> ScoresResult:
        """The payments for so many han and fu. A true yakuman is not held to `kazoe_limit`."""
        cost: ScoresResult = _native.calculate_scores(han, fu, config, is_yakuman)
        return cost


# The yaku that each yakuman already stands for.
_IMPLIED = {
    "chinroto": "honroto toitoi",
    "chuuren_poutou": "chinitsu",
    "daburu_chuuren_poutou": "chinitsu",
    "daisangen": "shosangen haku hatsu chun",
    "daisharin": "chinitsu ryanpeiko chiitoitsu pinfu tanyao",
    "daisuushi": "toitoi",
    "ryuisou": "honitsu",
    "suuankou": "toitoi",
    "suuankou_tanki": "toitoi",
    "suukantsu": "toitoi",
    "tsuisou": "honroto toitoi",
}


class Aotenjou(ScoresCalculator):
    """Payments without limits, honba or deposits. A yakuman is 13 han beside the hand's other yaku."""

    @staticmethod
    def calculate_scores(han: int, fu: int, config: HandConfig, is_yakuman: bool = False) -> ScoresResult:
        """The payments for so many han and fu, each han doubling them."""
        drawn, claimed = ((2, 2), (6, 0)) if config.is_dealer else ((2, 1), (4, 0))
        shares = drawn if config.is_tsumo else claimed
        main, additional = (-(-share * fu * 2 ** (han + 2) // 100) * 100 for share in shares)
        return ScoresResult(
            main=main,
            additional=additional,
            main_bonus=0,
            additional_bonus=0,
            kyoutaku_bonus=0,
            total=main + 2 * additional,
            yaku_level="",
        )

    @staticmethod
    def aotenjou_filter_yaku(hand_yaku: MutableSequence[Yaku] | MutableSet[Yaku], config: HandConfig) -> None:
        """Removes the yaku that one of the hand's yakuman implies."""
        held = (
            names.split() for yakuman, names in _IMPLIED.items() if getattr(config.yaku, yakuman) in hand_yaku
        )
        for implied in {getattr(config.yaku, name) for names in held for name in names}.intersection(
            hand_yaku
        ):
            hand_yaku.remove(implied)
