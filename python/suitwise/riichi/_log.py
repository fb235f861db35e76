"""One game's log: played here, or read from a file."""

from __future__ import annotations

import json
import os
import warnings
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from functools import cached_property
from typing import Any

from .. import _html, _native
from .._arguments import text
from ._settings import seat_number


def parse_events(lines: str) -> list[dict[str, Any]]:
    # Not `splitlines`, which would also break at characters that a player's name may hold.
    events: list[dict[str, Any]] = json.loads("[" + lines.rstrip("\n").replace("\n", ",") + "]")
    return events


@dataclass(frozen=True)
class Verdict:
    """What comes of holding a log to the rules. It is true if there is no fault.

    Attributes:
        fault: The first fault in words, with its round and event; `None` if there is none.
        rounds: The rounds that were played to their end.
        scores, places, results: The final ones by seat, if the log reaches the end of the game.
        notes: The names of what is unusual about a log without a fault, such as `unfinished`.
        round, event_number, event, rule: The fault's place, with events counted from 1, and its rule.
        unsupported: The kind of game, if suitwise does not play it. The log may be right by its rules.
        fits: The command line's options under which a log with a fault would pass.
        server_message: What the server said, if it stopped the game.
    """

    fault: str | None
    rounds: int | None = None
    scores: list[int] | None = None
    places: list[int] | None = None
    notes: list[str] = field(default_factory=list)
    round: str | None = field(default=None, repr=False)
    event_number: int | None = field(default=None, repr=False)
    event: dict[str, Any] | None = field(default=None, repr=False)
    rule: str | None = field(default=None, repr=False)
    unsupported: str | None = field(default=None, repr=False)
    results: list[int] | None = field(default=None, repr=False)
    fits: str | None = field(default=None, repr=False)
    server_message: str | None = field(default=None, repr=False)

    def __bool__(self) -> bool:
        return self.fault is None

    def to_dict(self) -> dict[str, Any]:
        """Every attribute, as data that `json.dumps` takes."""
        return asdict(self)


@dataclass(frozen=True, repr=False, eq=False)
class Log:
    """A game, or some rounds of one. It yields its events, prints as MJAI, and shows itself in a notebook.

    Attributes:
        seed, game: For a game that was played here, the seed of its walls and its number.
        source: For one that was read from a file, the path.
    """

    _log: _native.BaseRiichiLog
    seed: int | None = None
    game: int | None = None
    source: str | None = None

    @property
    def players(self) -> list[str]:
        """The names by seat; empty where the log gives none."""
        return self._log.players()

    @property
    def seat(self) -> int | None:
        """Whose log this is: the seat that the file names, or else the only one whose hand it shows."""
        return self._log.seat()

    @property
    def rules(self) -> str:
        """The name of the preset: the log's own, or else the one that it fits."""
        return str(self.rule_values["rules"])

    @property
    def rule_values(self) -> dict[str, Any]:
        """Every rule that the log is held to, as `riichi.rules` gives them."""
        return dict(json.loads(self._log.rules()))

    @property
    def length(self) -> str:
        """`hanchan`, `east` or `round`."""
        return str(self.rule_values.get("length", "hanchan"))

    @cached_property
    def events(self) -> list[dict[str, Any]]:
        """Every MJAI event. They go straight into a pandas `DataFrame`."""
        return parse_events(self._log.text())

    @property
    def scores(self) -> list[int] | None:
        """The final scores by seat; `None` if the log has a fault, or stops before the end."""
        return self.check().scores

    @property
    def places(self) -> list[int] | None:
        """Each seat's place from 1 to 4; `None` where `scores` is."""
        return self.check().places

    @property
    def results(self) -> list[int] | None:
        """Each seat's final score less the return points, with uma and oka; `None` where `scores` is."""
        return self.check().results

    def check(self) -> Verdict:
        """Holds every move to the rules, and every payment, yaku, han and fu to the engine's."""
        found, fault = self._log.check()
        return Verdict(fault, **json.loads(found))

    def to_mjai(self) -> str:
        """The log as MJAI, one event a line, with the players' names. A fault gives a warning."""
        return self._converted(self._log.to_mjai())

    def to_tenhou(self) -> str:
        """The log as tenhou.net/6 JSON. A fault gives a warning."""
        return self._converted(self._log.to_tenhou())

    def to_addresses(self) -> list[str]:
        """An address for each round, as Tenhou's editor and NAGA take them. A fault gives a warning."""
        return self._converted("\n".join(self._log.to_addresses())).split("\n")

    def _warn(self, remarks: list[str]) -> None:
        for remark in remarks:
            warnings.warn(f"{self.source}: {remark}" if self.source else remark, stacklevel=3)

    def _converted(self, converted: str) -> str:
        if warning := self._log.conversion_warning(converted):
            warnings.warn(f"{self.source}: {warning}" if self.source else warning, stacklevel=3)
        return converted

    def page(self, title: str | None = None, seat: int | None = None) -> str:
        """The replay page, with this seat nearest: one HTML document that needs no network. Save it as UTF-8.

        Whatever is mended in the log or passed over gives a warning.

        Raises:
            ValueError: Nothing in the log can be followed.
        """
        nearest = self.seat or 0 if seat is None else seat_number("seat", seat)
        page, remarks = self._log.page(self._title(title), nearest, False, None)
        self._warn(remarks)
        return page

    def _title(self, title: str | None) -> str:
        if title is not None:
            return text("title", title)
        if self.source is not None:
            # Pages are passed on, so the folder is left out.
            return os.fsencode(os.path.basename(self.source)).decode(errors="replace")
        return "Replay" if self.seed is None else f"Game {self.game} of seed {self.seed}"

    def to_dict(self) -> dict[str, Any]:
        """Every attribute and property, as data that `json.dumps` takes."""
        names = ("seed", "game", "source", "players", "rules", "length", "scores", "places", "results")
        return {name: getattr(self, name) for name in (*names, "events")}

    def __iter__(self) -> Iterator[dict[str, Any]]:
        return iter(self.events)

    def __len__(self) -> int:
        return len(self.events)

    def __eq__(self, other: object) -> bool:
        """Whether they are the same game between the same players, wherever each came from."""
        return self._log.to_mjai() == other._log.to_mjai() if isinstance(other, Log) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._log.to_mjai())

    def __str__(self) -> str:
        return self._converted(self._log.text())

    def __repr__(self) -> str:
        names = ("source",) if self.seed is None else ("game", "seed")
        return (
            f"<Log {', '.join(f'{name}={getattr(self, name)!r}' for name in (*names, 'players', 'scores'))}>"
        )

    def _repr_html_(self) -> str | None:
        return _html.frame(self.page()) if self.check() else None
