from collections.abc import Sequence
from typing import Any, ClassVar, TypeAlias, final

import numpy as np
from numpy.typing import NDArray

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
