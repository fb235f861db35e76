"""Many games of the contest in one call, on this machine's cores or on a Dask cluster."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from . import _native, _policies
from ._arguments import LAST, Path, path, text, wrong_type
from ._cluster import Client
from ._games import seated
from ._hand import Names
from ._policies import Policies, Policy
from ._running import Run, pick_seed, run_fields, summarise, winding_up
from ._summaries import ArenaSummary, Summary

if TYPE_CHECKING:
    from ._native import _Ran


@dataclass(frozen=True)
class _Run(Run):
    seed: int | None
    engine: str
    record: str | None

    def __call__(self, games: tuple[int, int]) -> _Ran:
        with winding_up(self.record is not None):
            return (_native.arena if self.is_arena else _native.simulate)(self, games)


def _record(record: Path | None, client: Client | None) -> str | None:
    if record is not None and client is not None:
        raise TypeError("record and client do not go together: a record is written by one process")
    return None if record is None else path("record", record)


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
    seats = seated(_policies.each("players", players, 4))
    seed_used = pick_seed(seed) if walls is None else None
    shared = run_fields(threads, results, batch_size, client)
    run = _Run(seed_used, text("engine", engine), _record(record, client), seats=seats, **shared)
    if walls is None:
        if games is None:
            raise TypeError("simulate needs a number of games, or walls")
        return run.summary(Summary._read, games, first_game, client)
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
    seats = seated([_policies.one("challenger", challenger), _policies.one("against", against)])
    shared = run_fields(threads, results, batch_size, client)
    run = _Run(pick_seed(seed), text("engine", engine), _record(record, client), seats=seats, **shared)
    return run.summary(ArenaSummary._read, games, first_game, client)
