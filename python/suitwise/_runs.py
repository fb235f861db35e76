"""Many games of the contest in one call, on this machine's cores or on a Dask cluster."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from . import _native, _policies
from ._arguments import LAST, Path, path, positive, text, wrong_type
from ._cluster import Client
from ._games import seated
from ._hand import Names
from ._policies import Policies, Policy, Seats
from ._running import (
    LARGEST_BATCH,
    game_range,
    pick_seed,
    play_range,
    results_flag,
    summarise,
    threads_for,
    winding_up,
)
from ._summaries import ArenaSummary, Summary

if TYPE_CHECKING:
    from ._native import _Ran


@dataclass(frozen=True)
class _Run:
    """Plays a range of games. It is plain data, so it can go to a worker. The engine reads its fields."""

    seats: Seats
    seed: int | None
    engine: str
    threads: int
    results: bool
    record: str | None
    batch_size: int

    def __call__(self, games: tuple[int, int]) -> _Ran:
        with winding_up(self.record is not None):
            return (_native.arena if len(self.seats.occupants) == 2 else _native.simulate)(self, games)


def _checked(
    policies: list[Policy],
    seed: int | None,
    engine: str,
    threads: int,
    results: bool,
    record: Path | None,
    client: Client | None,
    batch_size: int,
) -> _Run:
    if record is not None and client is not None:
        raise TypeError("record and client do not go together: a record is written by one process")
    return _Run(
        seated(policies),
        seed,
        text("engine", engine),
        threads_for(threads, client),
        results_flag(results),
        None if record is None else path("record", record),
        positive("batch_size", batch_size, LARGEST_BATCH),
    )


def simulate(
    games: int | None = None,
    *,
    seed: int | None = None,
    first_game: int = 0,
    walls: Iterable[Names] | None = None,
    players: Policies = "contest",
    engine: str = "table",
    threads: int = 0,
    results: bool = False,
    record: Path | None = None,
    client: Client | None = None,
    batch_size: int = 1024,
) -> Summary:
    """Plays many games of the contest. The totals depend neither on threads nor on machines.

    Args:
        games: How many.
        seed: The seed of the walls. Without one, the summary tells the one that was picked.
        first_game: The number of the first game, for a shard or to go on after Ctrl-C.
        walls: In place of `games` and `seed`: the walls, each as for `play`. They are numbered from 0, so
            those before `first_game` are skipped.
        players: A policy for all seats, or one for each of A to D. Each is one of `POLICIES`, or your own
            function from a batch of the environment's observations to an action for each.
        engine: `table`, or `dp` for the baseline.
        threads: How many threads play. 0 is one for each core, or with a client one for each shard.
        results: Whether to keep a row for each game, as `Summary.results`.
        record: Save the games to this file, which `replay` reads.
        client: A `dask.distributed.Client`, whose workers then play.
        batch_size: With your own policy: the games in play at once, and so the most rows in a batch.

    Raises:
        KeyboardInterrupt: On Ctrl-C. Its `summary` attribute counts the games that were finished. So does
            that of an exception from your own policy.
    """
    policies = _policies.each("players", players, 4)
    seed_used = pick_seed(seed) if walls is None else None
    run = _checked(policies, seed_used, engine, threads, results, record, client, batch_size)
    if walls is None:
        if games is None:
            raise TypeError("simulate needs a number of games, or walls")
        numbers = game_range(games, first_game, of_arena=False)
        return summarise(Summary._read, play_range(run, numbers, client), *numbers)
    if not (games is None and seed is None and client is None):
        raise TypeError("walls do not go together with games, seed or client")
    try:
        each = iter([walls] if isinstance(walls, str) else walls)
    except TypeError:
        raise wrong_type("walls", walls, "walls, each as text or as a list of names") from None
    first = _native.whole("first_game", first_game, LAST)
    with winding_up(record is not None):
        return summarise(Summary._read, _native.simulate_walls(run, each, first), first, None)


def arena(
    challenger: Policy,
    games: int,
    *,
    against: Policy = "contest",
    seed: int | None = None,
    first_game: int = 0,
    engine: str = "table",
    threads: int = 0,
    results: bool = False,
    record: Path | None = None,
    client: Client | None = None,
    batch_size: int = 1024,
) -> ArenaSummary:
    """Matches one policy against three of another. Each is one of `POLICIES`, or your own function.

    Game N is played on wall N // 4 with the challenger in seat N % 4, so `games` and `first_game` must be
    multiples of 4. The other arguments, and Ctrl-C, are as for `simulate`.
    """
    policies = [_policies.one("challenger", challenger), _policies.one("against", against)]
    run = _checked(policies, pick_seed(seed), engine, threads, results, record, client, batch_size)
    numbers = game_range(games, first_game, of_arena=True)
    return summarise(ArenaSummary._read, play_range(run, numbers, client), *numbers)
