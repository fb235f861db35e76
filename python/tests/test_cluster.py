"""Runs on a Dask cluster of separate worker processes, all on the loopback address."""

import _thread
import os
import signal
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Thread
from types import SimpleNamespace
from typing import Any

import numpy as np
import psutil
import pytest
from distributed import Client, Event, LocalCluster

import suitwise
from suitwise import _native


@pytest.fixture(scope="module")
def client(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Client]:
    loopback = {
        "host": "127.0.0.1",
        "dashboard_address": "127.0.0.1:0",
        "worker_dashboard_address": "127.0.0.1:0",
    }
    settings = {"n_workers": 2, "threads_per_worker": 1, "scheduler_kwargs": {"dashboard": False}}
    folder = str(tmp_path_factory.mktemp("dask"))
    with LocalCluster(local_directory=folder, **loopback, **settings) as cluster, Client(cluster) as client:
        yield client


def stall_a_worker(client: Client, name: str) -> int:
    """Makes one worker set the event `name` in its fourth shard and wait there. Returns its process."""

    def patch() -> int:
        play, shards = _native.simulate, []

        def stalling(*args: Any) -> Any:
            shards.append(args)
            if len(shards) == 4:
                _native.simulate = play
                Event(name).set()
                Event(f"{name} may go on").wait()
            return play(*args)

        _native.simulate = stalling
        return os.getpid()

    worker = next(iter(client.nthreads()))
    return client.run(patch, workers=[worker])[worker]


def test_the_cluster_is_on_loopback(client: Client) -> None:
    processes = [psutil.Process(process) for process in (os.getpid(), *client.run(os.getpid).values())]
    sockets = [socket for process in processes for socket in process.net_connections()]
    assert len({process.pid for process in processes}) == 3
    assert {socket.laddr.ip for socket in sockets} == {"127.0.0.1"}


def test_totals_are_those_of_one_process(client: Client) -> None:
    settings = {"seed": 9, "first_game": 1004, "results": True}
    for run, args in (
        (suitwise.simulate, [12_345]),
        (suitwise.arena, ["efficiency", 5004]),
        (suitwise.simulate, [0]),
        (suitwise.riichi.simulate, [70]),
        (suitwise.riichi.arena, ["random", 72]),
    ):
        spread, local = run(*args, client=client, **settings), run(*args, **settings)
        assert spread == local
        assert all(np.array_equal(spread.results[key], column) for key, column in local.results.items())


def test_refusals(client: Client, tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    with pytest.raises(ValueError, match="no policy is called"):
        suitwise.simulate(10, players="best", client=client)
    with pytest.raises(TypeError, match="record and client"):
        suitwise.simulate(10, record=tmp_path / "record", client=client)
    monkeypatch.setattr(_native, "VERSION", "0.0.0")
    with pytest.raises(RuntimeError, match=r"the client has 0\.0\.0"):
        suitwise.simulate(10, client=client)


def test_ctrl_c_keeps_the_games_before_the_first_gap(client: Client) -> None:
    stall_a_worker(client, "stalled")
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    Thread(target=lambda: Event("stalled", client).wait(60) and _thread.interrupt_main()).start()
    with pytest.raises(KeyboardInterrupt) as raised:
        suitwise.simulate(20_000, seed=2, client=client)
    signal.signal(signal.SIGINT, before)
    Event("stalled may go on", client).set()
    part = raised.value.summary
    rest = suitwise.simulate(20_000 - part.games, seed=2, first_game=part.next_game)
    assert part.partial
    assert suitwise.merge([part, rest]) == suitwise.simulate(20_000, seed=2)


def test_a_huge_run_comes_in_small_shards(client: Client) -> None:
    """Without them, Ctrl-C would find no game finished, and the next run would wait for hours."""

    submit, sent = client.submit, []

    def counting(function: Any, games: tuple[int, int], **settings: Any) -> Any:
        sent.append(games)
        if len(sent) > 20:
            raise KeyboardInterrupt
        return submit(function, games, **settings)

    watched = SimpleNamespace(submit=counting, nthreads=client.nthreads, cancel=client.cancel)
    with pytest.raises(KeyboardInterrupt) as raised:
        suitwise.simulate(10**15, seed=3, client=watched)
    part = raised.value.summary
    assert 0 < part.next_game == part.games < sent[-1][1] < 10**5
    assert part.wins == suitwise.simulate(part.games, seed=3, client=client).wins


def test_own_policies_go_to_the_workers(client: Client) -> None:
    def nearest(observation: dict[str, Any]) -> Any:
        return observation["distance_after"].argmin(axis=1)

    assert suitwise.arena(nearest, 400, seed=1, client=client) == suitwise.arena(nearest, 400, seed=1)
    with pytest.raises(ZeroDivisionError) as raised:
        suitwise.arena(lambda _: 1 / 0, 400, seed=1, client=client)
    assert raised.value.summary.next_game == 0


def test_totals_survive_the_end_of_a_worker(client: Client) -> None:
    process = stall_a_worker(client, "doomed")
    assert process != os.getpid()
    with ThreadPoolExecutor() as pool:
        running = pool.submit(suitwise.simulate, 20_000, seed=1, client=client)
        assert Event("doomed", client).wait(60)
        assert not running.done()
        os.kill(process, getattr(signal, "SIGKILL", signal.SIGTERM))
        assert running.result(timeout=120) == suitwise.simulate(20_000, seed=1)
