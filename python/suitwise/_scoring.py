"""Japanese scoring: from a hand to han and fu, and from those to payments."""

from __future__ import annotations

import json
from numbers import Real
from typing import TYPE_CHECKING

from . import _native
from ._generated import PayKeys, Score, ScoreKeys
from ._hand import HandLike
from ._records import Payments

if TYPE_CHECKING:
    from typing_extensions import Unpack


class ScoreError(ValueError):
    """A hand without a score.

    Attributes:
        answer: `no_yaku` or `not_winning` for a possible hand, and `None` for an impossible win.
    """

    def __init__(self, message: str, answer: str | None = None) -> None:
        super().__init__(message)
        self.answer = answer


def score(hand: HandLike, win: str | None = None, **keys: Unpack[ScoreKeys]) -> Score:
    """The best score of a winning hand. `print` explains it.

    >>> score("23567m234p67899s", "1m", self_draw=True, flags=["riichi"]).payments
    Payments(gain=2700, first=-1300, second=-700, third=-700)

    Args:
        hand: The hand with its melds. As text it may end in `+` and the winning tile.
        win: The winning tile: one more than a hand of 13, or one of a hand of 14.
        keys: Those of a line of `suitwise score --batch`: `self_draw`, the winds `seat` and `round`, the
            indicators `dora` and `ura`, flags such as `riichi`, `honba`, `sticks`, `liable`, `three_player`,
            `norths`, `lang`, a preset as `rules`, and changes to it such as `open_tanyao=False`.

    Raises:
        ScoreError: The hand is not complete, has no yaku, or cannot have won like this.
    """
    text, words = _native.score(hand, (None, None, None, keys.pop("notation", None)), {"win": win, **keys})
    answer = json.loads(text)
    if "error" in answer:
        raise ScoreError(words, None if answer["error"] == "invalid" else answer["error"])
    return Score._read(answer, _words=words)


def pay(han: int, fu: int | None = None, **keys: Unpack[PayKeys]) -> Payments:
    """Who pays what for han and fu. Fu other than 25 round up to tens, and han above 13 pay as 13.

    >>> print(pay(1, 30, self_draw=True))
    +1100 -500 -300 -300

    From 5 han, `fu` is optional. `dealer`, `self_draw`, `honba`, `sticks`, `three_player` and the rules are
    as for `score`. Raises `ValueError` for 0 han, or for fu that no win has.
    """
    # A column of a data frame often holds 0 and 1 for this.
    dealer: object = keys.get("dealer")
    if isinstance(dealer, Real) and dealer in (0, 1):
        keys["dealer"] = bool(dealer)
    return Payments(*_native.pay({"han": han, "fu": fu, **keys}))
