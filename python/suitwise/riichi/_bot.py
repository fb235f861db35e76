"""A policy as an MJAI bot, at another program's table."""

from __future__ import annotations

import json
import sys
import warnings
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from .. import _native
from .._policies import Policy, one
from ._settings import Rules, game_rules, seat_number, seated


class Bot:
    """Follows a game from its events, and answers when it must act.

    Args:
        policy: A built-in policy's name, or a function from a batch of observations to actions.
        seat: From 0 to 3. By default it is the `id` of each `start_game`.
        rules, length: The table's, unless its `start_game` says them.
        flat: Whether a function gets its observations as one array, and not as a dictionary.
    """

    def __init__(
        self,
        policy: Policy = "expert",
        seat: int | None = None,
        *,
        rules: Rules = "tenhou",
        length: str | None = None,
        flat: bool = False,
    ) -> None:
        seats = seated([one("policy", policy)], flat)
        player = seats.own[0] if seats.own else seats.occupants[0]
        number = None if seat is None else seat_number("seat", seat)
        self._bot = _native.BaseBot(player, game_rules(rules, length), number)

    @property
    def is_game_over(self) -> bool:
        """Whether the last event was `end_game`."""
        return self._bot.is_game_over()

    def react(self, events: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
        """The MJAI answer after these events: `{"type": "none"}` if there is nothing to do.

        An event that does not follow from those before it gives a warning, and no move.
        """
        return dict(json.loads(self._answer(json.dumps(list(events))) or "{}"))

    def serve(self, lines: Iterable[str] = sys.stdin) -> None:
        """Answers each line on standard output, as `riichi bot --one-game` does, until the game is over."""
        for line in filter(str.strip, lines):
            if answer := self._answer(line):
                print(answer, flush=True)
            if self.is_game_over:
                return

    def _answer(self, line: str) -> str | None:
        answer, fault = self._bot.respond(line)
        if fault:
            warnings.warn(fault, stacklevel=3)
        return answer
