"""The readings of a complete hand."""

from .... import _native


class HandDivider:
    """Call `divide_hand` on the class or on an instance."""

    divide_hand = staticmethod(_native.divide_hand)
