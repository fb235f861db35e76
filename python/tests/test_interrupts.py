"""Ctrl-C in long calls and in the package's command, each in a process of its own."""

import json
import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import pytest

import suitwise

pytestmark = pytest.mark.skipif(os.name != "posix", reason="sends POSIX signals")

COMMAND = sys.executable, "-m", "suitwise"
Start = Callable[..., subprocess.Popen[str]]


@pytest.fixture
def start() -> Iterator[Start]:
    """Starts programs that hear Ctrl-C even if the tests run in the background, and leaves none behind."""
    processes = []

    def run(*args: object) -> subprocess.Popen[str]:
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        before = signal.signal(signal.SIGINT, signal.default_int_handler)
        processes.append(subprocess.Popen(list(map(str, args)), text=True, **pipes))
        signal.signal(signal.SIGINT, before)
        return processes[-1]

    yield run
    for process in processes:
        process.kill()
        process.wait()


def wait_for_games(folder: Path) -> None:
    for _ in range(6000):
        if any(file.stat().st_size for file in folder.iterdir()):
            return
        time.sleep(0.01)
    pytest.fail("no game was written")


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_record_is_finished_before_a_signal_ends_the_process(
    start: Start, tmp_path: Path, name: str
) -> None:
    script = f"""
import signal, sys, suitwise
signal.signal(signal.{name}, signal.SIG_DFL)
suitwise.simulate(10**15, seed=1, record=sys.argv[1])
"""
    process = start(sys.executable, "-c", script, tmp_path / "record")
    wait_for_games(tmp_path)
    process.send_signal(getattr(signal, name))
    assert process.wait(timeout=60) == -getattr(signal, name)
    assert [file.name for file in tmp_path.iterdir()] == ["record"]
    assert sum(1 for _ in suitwise.replay(tmp_path / "record")) > 0


@pytest.mark.parametrize("call", ["simulate(", "arena('efficiency', "])
def test_a_run_stops_with_what_it_has(start: Start, tmp_path: Path, call: str) -> None:
    script = f"""
import json, sys, suitwise
try:
    suitwise.{call}10**15, seed=1, record=sys.argv[1])
except KeyboardInterrupt as interrupt:
    print(json.dumps(interrupt.summary.to_dict()))
"""
    process = start(sys.executable, "-c", script, tmp_path / "record")
    wait_for_games(tmp_path)
    process.send_signal(signal.SIGINT)
    summary = json.loads(process.communicate(timeout=60)[0])
    assert summary["partial"]
    assert (
        summary["next_game"] == summary["games"] == sum(1 for _ in suitwise.replay(tmp_path / "record")) > 0
    )


@pytest.mark.parametrize("call", ["useful(hands)", "analyze('3778m22469p389s24z', turn=1, detour=2)"])
def test_a_long_call_stops(start: Start, call: str) -> None:
    """Only a call that looks at signals as it goes lets the handler run more than once."""
    script = f"""
import signal, numpy as np, suitwise
def third_time(*_, heard=[]):
    heard.append(1)
    if len(heard) == 3:
        raise KeyboardInterrupt
hands = np.broadcast_to(np.eye(34, dtype=np.uint8)[0], (10**7, 34))
suitwise.useful(hands[:1])
signal.signal(signal.SIGALRM, third_time)
signal.setitimer(signal.ITIMER_REAL, 0.02, 0.02)
try:
    suitwise.{call}
except KeyboardInterrupt:
    print("stopped")
signal.setitimer(signal.ITIMER_REAL, 0)
"""
    assert start(sys.executable, "-c", script).communicate(timeout=60)[0] == "stopped\n"


def test_the_command_winds_up_a_simulation(start: Start, tmp_path: Path) -> None:
    process = start(*COMMAND, "simulate", "--games=1e15", "--seed=1", "--json", "--results", tmp_path / "csv")
    wait_for_games(tmp_path)
    process.send_signal(signal.SIGINT)
    output, errors = process.communicate(timeout=60)
    assert (process.returncode, "Traceback" in errors) == (130, False)
    assert json.loads(output)["games"] == len((tmp_path / "csv").read_text().splitlines()) - 1


def test_the_command_stops_while_it_awaits_input(start: Start) -> None:
    process = start(*COMMAND, "distance")
    # More than a pipe holds, so the command is reading once this is through.
    process.stdin.write("#\n" * 500_000)
    process.stdin.flush()
    process.send_signal(signal.SIGINT)
    assert process.wait(timeout=60) == -signal.SIGINT


@pytest.mark.parametrize(
    ("args", "status", "output"),
    [
        (["distance", "11z"], 0, "0\n"),
        (["--version"], 0, f"suitwise {suitwise.__version__}\n"),
        (["distance", "8z"], 1, ""),
        (["distance", "\udcff"], 2, ""),
        (["nonsense"], 2, ""),
    ],
    ids=range(5),
)
def test_the_commands_exit_status(start: Start, args: list[str], status: int, output: str) -> None:
    process = start(*COMMAND, *args)
    found, errors = process.communicate(timeout=60)
    assert (process.returncode, found, "Traceback" in errors) == (status, output, False)
