"""One seat's decisions beside those of `expert`."""

from __future__ import annotations

import copy
import json
from dataclasses import dataclass, field, fields
from typing import Any

from .. import _html
from ._log import Log
from ._reading import Source, held_to, read
from ._settings import Rules, seat_number


@dataclass(frozen=True)
class Review:
    """The keys of `riichi review --json`. It shows itself in a notebook as the replay page with the advice.

    Attributes:
        agreed, agreement: How many decisions agree with the advice, and their share of all.
        costliest: The places in `decisions` of up to five mistakes, costliest first.
        decisions: Each moment at which the seat had a choice, with the `actual` and the `advised` MJAI
            action, whether it `agrees`, and why. They go straight into a pandas `DataFrame`.
    """

    seat: int
    player: str
    agreed: int
    agreement: float
    costliest: list[int]
    decisions: list[dict[str, Any]] = field(repr=False)

    def page(self, title: str | None = None) -> str:
        """The replay page with the review in it. Save it as UTF-8."""
        log: Log = self.__dict__["_log"]
        return log._log.page(log._title(title), self.seat, True)

    def to_dict(self) -> dict[str, Any]:
        """The command's JSON."""
        return {field.name: copy.deepcopy(getattr(self, field.name)) for field in fields(self)}

    def _repr_html_(self) -> str:
        return _html.frame(self.page())


def review(log: Log | Source, seat: int, *, rules: Rules | None = None) -> Review:
    """Judges each decision of a seat by what it could see. The log is a `Log`, or whatever `read` takes.

    Raises:
        ValueError: The log has a fault.
    """
    seat = seat_number("seat", seat)
    log = held_to(log, rules) if isinstance(log, Log) else read(log, rules=rules)
    found = Review(**json.loads(log._log.review(seat)))
    found.__dict__["_log"] = log
    return found
