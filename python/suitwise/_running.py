"""What the runs of both games share: their arguments, their way to Dask, and how they end early."""

from __future__ import annotations

import json
import secrets
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

from . import _native
from ._arguments import LAST, flag, positive, wrong_type
from ._cluster import Client, spread
from ._policies import Seats

if TYPE_CHECKING:
    from ._native import _Ran

S = TypeVar("S")
# Makes a summary of its JSON and its rows of results.
Reader: TypeAlias = Callable[[dict[str, Any], Any], S]

LARGEST_BATCH = 1 << 16


@dataclass(frozen=True, kw_only=True)
class Run:
    """Plays a range of games. It is plain data, so it can go to a worker. The engine reads its fields."""

    seats: Seats
    threads: int = 1
    results: bool = False
    batch_size: int = 1024

    @property
    def is_arena(self) -> bool:
        return len(self.seats.occupants) == 2

    @property
    def table_size(self) -> int:
        return 4

    def __call__(self, games: tuple[int, int]) -> _Ran:
        raise NotImplementedError

    def summary(self, kind: Reader[S], games: object, first_game: object, client: Client | None) -> S:
        """Plays the games here, or on the client's workers."""
        numbers = game_range(games, first_game, self.table_size if self.is_arena else 1)
        if client is not None and not hasattr(client, "nthreads"):
            raise wrong_type("client", client, "a dask.distributed.Client")
        return summarise(
            kind,
            self(numbers) if client is None else spread(client, self, *numbers, self.table_size),
            *numbers,
        )


def run_fields(threads: object, results: object, batch_size: object, client: Client | None) -> dict[str, Any]:
    """A user's arguments, checked, as the fields of a `Run`."""
    hint = "; for a file, use pandas.DataFrame(summary.results).to_csv(file)"
    return {
        "threads": threads_for(threads, client),
        "results": flag("results", results, hint),
        "batch_size": positive("batch_size", batch_size, LARGEST_BATCH),
    }


def pick_seed(seed: object) -> int:
    return secrets.randbelow(10**12) if seed is None else _native.whole("seed", seed, LAST)


def game_range(games: object, first_game: object, in_a_set: int = 1) -> tuple[int, int]:
    first = _native.whole("first_game", first_game, LAST)
    end = first + _native.whole("games", games, LAST - first)
    if first % in_a_set or end % in_a_set:
        raise ValueError(
            f"an arena plays each wall in every seat, so games and first_game must be multiples of {in_a_set}"
        )
    return first, end


def threads_for(threads: object, client: Client | None) -> int:
    """A worker runs a shard on each of its own threads, so there one thread is the default."""
    return _native.whole("threads", threads, 1024) or int(client is not None)


def summarise(kind: Reader[S], ran: _Ran, first: int, end: int | None) -> S:
    """The summary of a run that ended well. What stopped any other is raised, with its `summary`."""
    text, rows, stop = ran
    totals = json.loads(text)
    if stop is None:
        return kind(totals, rows)
    if first + totals["games"] != end:
        totals |= {"partial": True, "next_game": first + totals["games"]}
    # The user's own exception may allow no such attribute, and must reach them all the same.
    with suppress(AttributeError):
        stop.summary = kind(totals, rows)  # type: ignore[attr-defined]
    raise stop


@contextmanager
def winding_up(writes_files: bool) -> Iterator[None]:
    """Lets a run finish its files before SIGTERM or SIGHUP ends the process. A user's handler stays."""
    heard: list[int] = []

    def stop(number: int, _: object) -> None:
        heard.append(number)
        if len(heard) == 1:
            raise SystemExit(128 + number)

    numbers = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    possible = writes_files and threading.current_thread() is threading.main_thread()
    taken = [number for number in numbers if possible and signal.getsignal(number) is signal.SIG_DFL]
    try:
        for number in taken:
            signal.signal(number, stop)
        yield
    finally:
        for number in taken:
            signal.signal(number, signal.SIG_DFL)
        if heard:
            signal.raise_signal(heard[0])
