"""Fu, item by item."""

from typing import TypedDict

from .... import _native


class FuDetail(TypedDict):
    """So many fu, for one of the reasons that `FuCalculator` names."""

    fu: int
    reason: str


class FuCalculator:
    """The reasons for fu. Call `calculate_fu` on the class or on an instance."""

    BASE = "base"
    PENCHAN = "penchan"
    KANCHAN = "kanchan"
    VALUED_PAIR = "valued_pair"
    DOUBLE_VALUED_PAIR = "double_valued_pair"
    PAIR_WAIT = "pair_wait"
    TSUMO = "tsumo"
    HAND_WITHOUT_FU = "hand_without_fu"
    CLOSED_PON = "closed_pon"
    OPEN_PON = "open_pon"
    CLOSED_TERMINAL_PON = "closed_terminal_pon"
    OPEN_TERMINAL_PON = "open_terminal_pon"
    CLOSED_KAN = "closed_kan"
    OPEN_KAN = "open_kan"
    CLOSED_TERMINAL_KAN = "closed_terminal_kan"
    OPEN_TERMINAL_KAN = "open_terminal_kan"

    calculate_fu = staticmethod(_native.calculate_fu)
