"""One game at a time: played on a wall, or read from a record."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple, overload

from . import _html, _native, _observations, _policies
from ._arguments import Path, path, text, wrong_type
from ._hand import Names
from ._policies import Policies, Policy, Seats

POLICIES = tuple(_native.POLICIES)
"""The names of the built-in policies."""


def seated(policies: list[Policy]) -> Seats:
    return _policies.seat(policies, POLICIES, _observations.of_contest)


class Event(NamedTuple):
    """One step of a game: a `draw`, `discard`, `chow` or `pong`, or the `end`.

    At the end, `seat` and `tile` are the winner and the winning tile, if there are any. `other` is the
    seat that a `PASS` names, or whose discard is claimed or won on.
    """

    kind: str
    seat: str | None
    tile: str | None
    meld: str | None
    other: str | None

    def to_dict(self) -> dict[str, str | None]:
        """The five fields by name."""
        return self._asdict()


@dataclass(frozen=True, repr=False)
class Log:
    """A finished game. It prints as the contest's log, and shows itself in a notebook as the replay page."""

    _log: _native.BaseLog

    @property
    def game(self) -> int:
        """The game's number."""
        return self._log.game

    @property
    def seed(self) -> int | None:
        """The seed of its wall, if it came from one."""
        return self._log.seed

    @property
    def players(self) -> list[str]:
        """The names in seats A to D."""
        return self._log.players

    @property
    def wall(self) -> list[str]:
        """All 148 tiles in drawing order."""
        return self._log.wall()

    @property
    def events(self) -> list[Event]:
        """Every event, the 52 draws of the deal included."""
        return list(map(Event._make, self._log.events()))

    @property
    def outcome(self) -> str:
        """`ron`, `self_drawn` or `draw`."""
        return self._log.outcome()[0]

    @property
    def winner(self) -> str | None:
        """The winner's seat, `A` to `D`."""
        return self._log.outcome()[1]

    @property
    def discarder(self) -> str | None:
        """The seat whose discard was won on."""
        return self._log.outcome()[2]

    def page(self, title: str | None = None) -> str:
        """The replay page: one HTML document that needs no network. Save it as UTF-8."""
        if title is None:
            title = f"Game {self.game}" + ("" if self.seed is None else f" of seed {self.seed}")
        return self._log.page(text("title", title))

    def to_dict(self) -> dict[str, Any]:
        """Every property, as data that `json.dumps` takes."""
        names = ("game", "seed", "players", "outcome", "winner", "discarder", "wall")
        events = [event.to_dict() for event in self.events]
        return {name: getattr(self, name) for name in names} | {"events": events}

    def __hash__(self) -> int:
        return hash(str(self))

    def __str__(self) -> str:
        return self._log.text()

    def __repr__(self) -> str:
        names = ("game", "seed", "outcome", "winner", "discarder")
        return f"<Log {', '.join(f'{name}={getattr(self, name)!r}' for name in names)}>"

    def _repr_html_(self) -> str:
        return _html.frame(self.page())


def wall(seed: int, game: int = 0) -> list[str]:
    """The 148 tiles of one game of a seed, in drawing order."""
    return _native.wall(seed, game)


def play(
    wall: Names | None = None,
    *,
    seed: int | None = None,
    game: int = 0,
    players: Policies = "contest",
    engine: str = "table",
    record: Path | None = None,
) -> Log:
    """Plays one game of the contest, on a given wall or on one of a seed.

    Args:
        wall: 148 tiles in any notation, as text or as a list of names.
        seed, game: In place of a wall: the seed, and which of its games.
        players: A policy for all seats, or one for each of A to D, as for `simulate`.
        engine: `table`, or `dp` for the baseline. The game is the same.
        record: Also save the game to this file, which `replay` reads.
    """
    if (wall is None) == (seed is None):
        raise TypeError("play needs either a wall or a seed")
    if not isinstance(wall, Iterable | None):
        raise wrong_type("wall", wall, "148 tiles, as text or as a list of names")
    seats = seated(_policies.each("players", players, 4))
    file = None if record is None else path("record", record)
    return Log(_native.play(wall, seed, game, seats, text("engine", engine), file))


@overload
def replay(record: Path, game: None = None) -> Iterator[Log]: ...
@overload
def replay(record: Path, game: int) -> Log: ...
def replay(record: Path, game: int | None = None) -> Iterator[Log] | Log:
    """The games of a record, one at a time; or, given a number, that one game.

    Raises:
        ValueError: The file is no record, or is cut or damaged. The games before the fault come first.
        LookupError: It holds no game with that number.
    """
    reader = _native.Replay(path("record", record))
    if game is None:
        return map(Log, iter(lambda: reader.read(None), None))
    if log := reader.read(game):
        return Log(log)
    raise LookupError(f"{os.fspath(record)} holds no game {game}")
