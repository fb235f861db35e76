"""The numbers of riichi's actions. They are the same in environments, data sets and games by hand."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeAlias

from .. import _native
from .._tiles import TILES

PIECES = (*TILES, "0m", "0p", "0s")
"""The 34 tiles and the three red fives. Action N discards `PIECES[N]`: the drawn one, if that is one."""

HELD_COPY = 37
"""Keeps the piece just drawn, and discards a held copy of it."""
RIICHI = 38
"""Declares riichi. The discard is the next decision."""
TSUMO, NINE_TERMINALS, RON, PASS, OPEN_KONG = 39, 40, 41, 42, 43
PONG, CHOW_LOW, CHOW_MIDDLE, CHOW_HIGH = 44, 46, 48, 50
"""Calls the offered tile, which in a chow is the lowest, middle or highest. One more uses a held red five."""
KITA = CHOW_LOW
"""Extracts a north. Three players make no chow, so it has that number."""
KONG = 52
"""With a tile's index added: a closed or an added kong of that tile."""
ACTIONS = 86

ACTION_NAMES = (
    *(f"discard {piece}" for piece in PIECES),
    *("discard a held copy", "riichi", "tsumo", "nine terminals", "ron", "pass", "open kong"),
    *(
        f"{call}{red}"
        for call in ("pong", "low chow", "middle chow", "high chow")
        for red in ("", " with a red five")
    ),
    *(f"kong of {tile}" for tile in TILES),
)
"""Each action in words, by its number."""


class Action(NamedTuple):
    """A legal action: its number, its words, and the answer that an MJAI bot would give."""

    number: int
    text: str
    mjai: dict[str, Any]

    def to_dict(self) -> dict[str, Any]:
        """The three fields by name."""
        return self._asdict()


Move: TypeAlias = "Action | int | Mapping[str, Any] | str"
"""A legal action, an action's number, or an MJAI answer as a dictionary or as JSON."""


def number_of(action: Move, number_of_answer: Callable[[str], int]) -> int:
    if isinstance(action, Action):
        action = action.mjai
    if isinstance(action, Mapping | str):
        return number_of_answer(action if isinstance(action, str) else json.dumps(dict(action)))
    return _native.whole("action", action, ACTIONS - 1)
