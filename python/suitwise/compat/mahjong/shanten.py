"""The `Shanten` class of the `mahjong` package, version 2, with the same answers and the same errors.

>>> from suitwise.compat.mahjong.shanten import Shanten
>>> Shanten.calculate_shanten([0, 1, 1] + [0] * 30 + [2])
0

Counts that are no hand at all, and that the original does not look for, raise `ValueError` here: a fifth
copy in `calculate_shanten` and its regular sibling, a negative count, or more or fewer counts than 34.
"""

from ... import _native

__all__ = ["Shanten"]


class Shanten:
    """Shanten numbers of hands of 34 counts. Call the methods on the class or on an instance."""

    TENPAI_STATE = 0
    """The shanten number of a ready hand."""
    AGARI_STATE = -1
    """The shanten number of a complete hand."""

    calculate_shanten = staticmethod(_native.calculate_shanten)
    calculate_shanten_for_regular_hand = staticmethod(_native.calculate_shanten_for_regular_hand)
    calculate_shanten_for_chiitoitsu_hand = staticmethod(_native.calculate_shanten_for_chiitoitsu_hand)
    calculate_shanten_for_kokushi_hand = staticmethod(_native.calculate_shanten_for_kokushi_hand)
