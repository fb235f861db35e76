"""Each player's figures over many logs."""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass, field
from typing import Any

from .. import _native
from ._reading import Skipper, Sources, each_log
from ._settings import Rules


@dataclass(frozen=True)
class Stats:
    """The keys of `riichi stats --json`.

    Attributes:
        logs: The logs that were counted.
        games: Those of them that reach the end of their game.
        players: Each player's figures, with the most games first. They go straight into a `DataFrame`.
        strong_players: The rates that were published for Tenhou's strongest room.
        left_out: The logs that `keep_going` skipped.
    """

    logs: int
    games: int
    players: list[dict[str, Any]] = field(repr=False)
    strong_players: dict[str, Any] = field(repr=False)
    left_out: int

    def to_dict(self) -> dict[str, Any]:
        """The command's JSON."""
        return asdict(self)


def stats(logs: Sources, *, rules: Rules | None = None, keep_going: bool = False) -> Stats:
    """Each player's places and rates. The arguments are those of `read_all`.

    Whatever is mended in a log or passed over gives a warning. A file is bad if none of it can be followed.
    """
    totals, skipper = _native.BaseStats(), Skipper(keep_going)
    for number, log in enumerate(each_log(logs, rules, skipper)):
        try:
            log._warn(totals.add(log._log))
        except ValueError as error:
            skipper.skip_fault(log, number, error)
    return Stats(**json.loads(totals.json()), left_out=skipper.left_out)
