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
        rating, rounds: From 0 to 100, for the game and for each round.
        mistakes: How many there are. One that is repeated turn after turn counts once.
        agreed, agreement: How many decisions agree with the advice, and their share of all.
        costliest: The places in `decisions` of up to five mistakes, costliest first.
        decisions: Each moment at which the seat had a choice, with the `actual` and the `advised` MJAI
            action, whether it `agrees`, and why. They go straight into a pandas `DataFrame`.
        remarks: What was mended in the log or passed over, each with its `kind` and its `text`.
    """

    seat: int
    player: str
    rating: float
    agreed: int
    agreement: float
    mistakes: int
    costliest: list[int]
    rounds: list[dict[str, Any]] = field(repr=False)
    decisions: list[dict[str, Any]] = field(repr=False)
    remarks: list[dict[str, Any]] = field(repr=False)

    def page(self, title: str | None = None) -> str:
        """The replay page with the review in it. Save it as UTF-8."""
        log: Log = self.__dict__["_log"]
        return log._log.page(log._title(title), self.seat, True, self.__dict__["_lang"])[0]

    def to_dict(self) -> dict[str, Any]:
        """The command's JSON."""
        return {field.name: copy.deepcopy(getattr(self, field.name)) for field in fields(self)}

    def _repr_html_(self) -> str:
        return _html.frame(self.page())


def review(
    log: Log | Source, seat: int | None = None, *, rules: Rules | None = None, lang: str | None = None
) -> Review:
    """Judges each decision of a seat by what it could see. The log is a `Log`, or whatever `read` takes.

    The seat is by default the log's own, and `lang` is `en`, `ja` or `zh`.
    Whatever is mended in the log or passed over gives a warning.

    Raises:
        ValueError: The log hides that seat's hand, or nothing in it can be followed.
    """
    log = held_to(log, rules) if isinstance(log, Log) else read(log, rules=rules)
    if seat is None and log.seat is None:
        raise ValueError(f"{log.source or 'the log'} does not say whose game it is; give a seat from 0 to 3")
    found = Review(
        **json.loads(log._log.review(seat_number("seat", log.seat if seat is None else seat), lang))
    )
    log._warn([remark["text"] for remark in found.remarks])
    found.__dict__.update(_log=log, _lang=lang)
    return found
