"""A run across the workers of a Dask client. Dask schedules the shards, and reruns those of a lost worker."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Protocol

from . import _native

if TYPE_CHECKING:
    from ._native import _Ran

# Dask cannot stop a task that has begun, so this is also how long workers stay busy after Ctrl-C.
SHARD_SECONDS = 2.0
# Shards begin this small, since one game may be slow, and grow by at most this factor. In games.
FIRST_SHARD = GROWTH = 16
# A short run is still cut this finely, which evens out the machines, but not below `SMALL_SHARD` games.
SHARDS_FOR_A_THREAD = 32
SMALL_SHARD = 1000
# The shards that are sent ahead for each thread, so that none waits while an earlier one is slow.
AHEAD = 8


class Client(Protocol):
    """What is used of `dask.distributed.Client`, so that the package need not import it."""

    nthreads: Callable[..., Any]
    submit: Callable[..., Any]
    cancel: Callable[..., Any]


def _play_shard(
    games: tuple[int, int], run: Callable[[tuple[int, int]], _Ran], version: str
) -> tuple[_Ran, float]:
    """What the run gives, and its games a second."""
    # A policy may play differently in another release, and the totals would not show it.
    if version != _native.VERSION:
        raise RuntimeError(f"a worker has suitwise {_native.VERSION}, and the client has {version}")
    start = time.perf_counter()
    return run(games), (games[1] - games[0]) / max(time.perf_counter() - start, 1e-6)


def spread(client: Client, run: Callable[[tuple[int, int]], _Ran], first: int, end: int, unit: int) -> _Ran:
    """What `run((first, end))` gives, from shards of whole `unit`s.

    Cut short, it counts the games before the first gap.
    """
    import numpy as np

    # A run of no games refuses bad settings before anything is sent, and is the start of the totals.
    parts = [run((first, first))]
    futures: deque[tuple[Any, int]] = deque()
    start, size, threads, counted = first, FIRST_SHARD, 1, -np.inf
    stop: BaseException | None = None
    try:
        while stop is None and (futures or start < end):
            # Workers may join at any time.
            if time.monotonic() > counted + SHARD_SECONDS:
                threads, counted = max(1, sum(client.nthreads().values())), time.monotonic()
            even = max(SMALL_SHARD, (end - first) // (SHARDS_FOR_A_THREAD * threads))
            while start < end and len(futures) < AHEAD * threads:
                # Multiples of 4 keep an arena's walls whole.
                games = start, min(end, start + max(unit, min(size, even) // unit * unit))
                future = client.submit(_play_shard, games, run=run, version=_native.VERSION, pure=False)
                futures.append((future, games[1] - start))
                start = games[1]
            ran, speed = futures[0][0].result()
            parts.append(ran)
            stop, size = ran[2], int(min(speed * SHARD_SECONDS, GROWTH * futures.popleft()[1]))
    except BaseException as error:
        stop = error
    if futures:
        client.cancel([future for future, _ in futures])

    rows = [rows for _, rows, _ in parts if rows is not None]
    return _native.merge([text for text, _, _ in parts]), np.concatenate(rows) if rows else None, stop
