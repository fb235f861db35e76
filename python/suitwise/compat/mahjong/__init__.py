"""The `mahjong` package, version 2, over suitwise's engine. Put `suitwise.compat.` before its imports.

>>> from suitwise.compat.mahjong.hand_calculating.hand import HandCalculator
>>> from suitwise.compat.mahjong.tile import TilesConverter
>>> tiles = TilesConverter.one_line_string_to_136_array("234567m345p55678s")
>>> print(HandCalculator.estimate_hand_value(tiles, win_tile=tiles[0]))
2 han, 30 fu

As in that package, a *kind* is an index from 0 to 33 and a *tile* is a number from 0 to 135.
"""

from .shanten import Shanten

__all__ = ["Shanten"]
