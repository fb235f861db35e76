from collections.abc import Collection, Sequence
from typing import Any, ClassVar, TypeAlias, final

import numpy as np
from numpy.typing import NDArray

from ..compat.mahjong.hand_calculating.fu import FuDetail
from ..compat.mahjong.hand_calculating.hand_config import HandConfig
from ..compat.mahjong.meld import Meld

_Blocks: TypeAlias = Collection[Sequence[int]]
_Counts: TypeAlias = Sequence[int] | NDArray[np.integer[Any]]

@final
class PlayerCount:
    """Which tiles are in the game: all 34 kinds for `FOUR`, and no 2m to 8m for `THREE`."""

    FOUR: ClassVar[PlayerCount]
    THREE: ClassVar[PlayerCount]
    def __int__(self) -> int: ...

def calculate_replacement_number(bingpai: _Counts, player_count: PlayerCount) -> int:
    """The distance of a hand of 34 counts over all three forms: its shanten number plus one."""

def calculate_necessary_tiles(bingpai: _Counts, player_count: PlayerCount) -> tuple[int, int]:
    """The distance, and the useful tiles with bit N for tile N."""

def calculate_unnecessary_tiles(bingpai: _Counts, player_count: PlayerCount) -> tuple[int, int]:
    """The distance, and the spare tiles with bit N for tile N."""

def to_array(tile_flags: int) -> list[bool]:
    """For each of the 34 tiles, whether its bit is set."""

def calculate_shanten(
    tiles_34: _Counts, use_chiitoitsu: bool = True, use_kokushi: bool = True, is_three_player: bool = False
) -> int: ...
def calculate_shanten_for_regular_hand(tiles_34: _Counts, is_three_player: bool = False) -> int: ...
def calculate_shanten_for_chiitoitsu_hand(tiles_34: _Counts) -> int: ...
def calculate_shanten_for_kokushi_hand(tiles_34: _Counts) -> int: ...
def is_agari(tiles_34: _Counts, open_sets_34: _Blocks | None = None) -> bool:
    """Whether 34 counts, less the open sets, are a complete hand."""

def divide_hand(tiles_34: _Counts, melds: Collection[Meld] | None = None) -> list[list[list[int]]]:
    """Every reading of 34 counts, melds included, as lists of blocks."""

def calculate_fu(
    hand: _Blocks,
    win_tile: int,
    win_group: Sequence[int],
    config: HandConfig,
    valued_tiles: Sequence[int | None] | None = None,
    melds: Collection[Meld] | None = None,
) -> tuple[list[FuDetail], int]:
    """The fu of a reading whose block `win_group` the winning tile completes: item by item, and in all."""

def calculate_scores(han: int, fu: int, config: HandConfig, is_yakuman: bool = False) -> Any: ...
def dora_of(indicator: int, three_player: bool) -> int: ...
def yaku_of_blocks(
    hand: _Blocks, win_tile: int | None, melds: Collection[Meld] | None, self_draw: bool
) -> list[int]: ...
def estimate_hand_value(
    tiles: Collection[int],
    win_tile: int,
    melds: Collection[Meld] | None,
    indicators: Collection[int] | None,
    ura_indicators: Collection[int] | None,
    config: HandConfig,
    calculator: tuple[object, bool] | None,
) -> tuple[Any, int | None, int | None, str | None, bool, list[FuDetail] | None, Any]: ...
