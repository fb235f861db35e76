"""What each kind of decision costs a player, over many logs."""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass, field
from typing import Any

from .. import _html, _native
from .._arguments import text
from ._reading import Skipper, Sources, each_log
from ._settings import Rules, seat_number


@dataclass(frozen=True)
class Leaks:
    """The keys of `riichi review --json` for several logs. It shows itself in a notebook as their page.

    Attributes:
        games, absent: The games that were reviewed, and the logs without the player.
        leaks: Each `kind` of decision with a mistake, costliest first, with its `cost` a game, the player's
            `habits` there, and `examples`. They go straight into a `DataFrame`.
        trend: The games in their order, in at most 40 stretches.
    """

    player: str | None
    games: int
    absent: int
    rating: float
    rating_ci95: list[float] | None
    leaks: list[dict[str, Any]] = field(repr=False)
    trend: list[dict[str, Any]] = field(repr=False)

    def page(self) -> str:
        """The page of the leaks, with the costliest mistakes as problems. Save it as UTF-8."""
        return str(self.__dict__["_page"])

    def to_dict(self) -> dict[str, Any]:
        """The command's JSON."""
        return asdict(self)

    def _repr_html_(self) -> str:
        return _html.frame(self.page())


def leaks(
    logs: Sources,
    player: str | None = None,
    *,
    seat: int | None = None,
    lang: str | None = None,
    rules: Rules | None = None,
    keep_going: bool = False,
) -> Leaks:
    """Reviews a player in each log, and ranks the kinds of decision by what their mistakes cost a game.

    Give a name or a seat, or neither for each log's own seat. The other arguments are those of `read_all`.

    Raises:
        ValueError: No log has that player.
    """
    if player is not None and seat is not None:
        raise ValueError("give a player or a seat, and not both")
    totals = _native.BaseLeaks(
        None if player is None else text("player", player, "a name"),
        None if seat is None else seat_number("seat", seat),
        lang,
    )
    skipper = Skipper(keep_going)
    for number, log in enumerate(each_log(logs, rules, skipper)):
        try:
            log._warn(totals.add(log._log, log.source or f"log {number}"))
        except ValueError as error:
            skipper.skip_fault(log, number, error)
    found = Leaks(**json.loads(totals.json()))
    if not found.games:
        is_own = player is None and seat is None
        whose = "says whose it is; give a player or a seat" if is_own else "has that player"
        raise ValueError(f"no log {whose}")
    found.__dict__["_page"] = totals.page()
    return found
