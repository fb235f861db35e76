"""What a winning hand is worth."""

from __future__ import annotations

from collections.abc import Collection

from .... import _native
from ..meld import Meld
from .hand_config import HandConfig
from .hand_response import HandResponse
from .scores import Aotenjou, ScoresCalculator


class HandCalculator:
    """The values of `HandResponse.error`. Call `estimate_hand_value` on the class or on an instance."""

    ERR_NO_WINNING_TILE = "winning_tile_not_in_hand"
    ERR_HAND_NOT_WINNING = "hand_not_winning"
    ERR_NO_YAKU = "no_yaku"
    ERR_OPEN_HAND_RIICHI = "open_hand_riichi_not_allowed"
    ERR_OPEN_HAND_DABURI = "open_hand_daburi_not_allowed"
    ERR_IPPATSU_WITHOUT_RIICHI = "ippatsu_without_riichi_not_allowed"
    ERR_CHANKAN_WITH_TSUMO = "chankan_with_tsumo_not_allowed"
    ERR_RINSHAN_WITHOUT_TSUMO = "rinshan_without_tsumo_not_allowed"
    ERR_HAITEI_WITHOUT_TSUMO = "haitei_without_tsumo_not_allowed"
    ERR_HOUTEI_WITH_TSUMO = "houtei_with_tsumo_not_allowed"
    ERR_HAITEI_WITH_RINSHAN = "haitei_with_rinshan_not_allowed"
    ERR_HOUTEI_WITH_CHANKAN = "houtei_with_chankan_not_allowed"
    ERR_TENHOU_NOT_AS_DEALER = "tenhou_not_as_dealer_not_allowed"
    ERR_TENHOU_WITHOUT_TSUMO = "tenhou_without_tsumo_not_allowed"
    ERR_TENHOU_WITH_MELD = "tenhou_with_meld_not_allowed"
    ERR_CHIIHOU_AS_DEALER = "chiihou_as_dealer_not_allowed"
    ERR_CHIIHOU_WITHOUT_TSUMO = "chiihou_without_tsumo_not_allowed"
    ERR_CHIIHOU_WITH_MELD = "chiihou_with_meld_not_allowed"
    ERR_RENHOU_AS_DEALER = "renhou_as_dealer_not_allowed"
    ERR_RENHOU_WITH_TSUMO = "renhou_with_tsumo_not_allowed"
    ERR_RENHOU_WITH_MELD = "renhou_with_meld_not_allowed"

    @staticmethod
    def estimate_hand_value(
        tiles: Collection[int],
        win_tile: int,
        melds: Collection[Meld] | None = None,
        dora_indicators: Collection[int] | None = None,
        config: HandConfig | None = None,
        scores_calculator_factory: type[ScoresCalculator] = ScoresCalculator,
        ura_dora_indicators: Collection[int] | None = None,
    ) -> HandResponse:
        """The best reading of a win, or the reason why there is none.

        Args:
            tiles: Every tile of the hand by its number, with the winning tile and all tiles of the melds.
            win_tile: The one of them that won.
            melds: The declared sets.
            dora_indicators: Tile numbers.
            config: The situation and the rules. The default is a ron without winds, riichi or honba.
            scores_calculator_factory: `Aotenjou`, or another subclass of `ScoresCalculator`.
            ura_dora_indicators: Tile numbers, which count only with riichi.
        """
        calculator = None
        if scores_calculator_factory is not ScoresCalculator:
            instance = scores_calculator_factory()
            calculator = (instance, isinstance(instance, Aotenjou))
        # The lists come sorted, so the constructor's work is spared.
        it = HandResponse.__new__(HandResponse)
        it.cost, it.han, it.fu, it.error, it.is_open_hand, it.fu_details, it.yaku = (
            _native.estimate_hand_value(
                tiles,
                win_tile,
                melds,
                dora_indicators,
                ura_dora_indicators,
                config or HandConfig(),
                calculator,
            )
        )
        return it
