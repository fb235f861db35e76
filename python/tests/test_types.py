"""The stub matches the native module, and users get the types that the docs promise."""

import subprocess
import sys
from pathlib import Path

USE = """
import numpy as np
import suitwise
from numpy.typing import NDArray
from suitwise.compat.mahjong import Shanten
from typing_extensions import assert_type

hand = suitwise.Hand(np.zeros(34, np.uint8))
assert_type(suitwise.distance("11z", forms="standard"), int)
assert_type(suitwise.distance(np.zeros((5, 34), np.int64), threads=0), NDArray[np.int8])
assert_type(suitwise.waits(hand), suitwise.TileSet)
assert_type(suitwise.useful(["11z", "22z"]), NDArray[np.bool_])
assert_type(suitwise.merge([suitwise.arena("random", 4)]), suitwise.ArenaSummary)
assert_type(suitwise.replay("games", 3), suitwise.Log)
assert_type(suitwise.merge([suitwise.riichi.simulate(4)]).places, list[list[int]])
assert_type(suitwise.riichi.arena(lambda seen: seen["distance_after"].argmin(1), 4).mean_place, float)
assert_type(next(suitwise.riichi.dataset(["a", "b"])).mask, NDArray[np.bool_])
assert_type(Shanten().calculate_shanten(hand.counts), int)
"""


def run(*args: object) -> None:
    result = subprocess.run([sys.executable, "-m", *map(str, args)], capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr


def test_the_stub_matches_the_native_module(tmp_path: Path) -> None:
    # PyO3 makes this list by itself.
    (tmp_path / "allowed").write_text("suitwise._native.__all__\n")
    run("mypy.stubtest", "suitwise._native", "--allowlist", tmp_path / "allowed")


def test_users_get_precise_types(tmp_path: Path) -> None:
    (tmp_path / "use.py").write_text(USE)
    run("mypy", tmp_path / "use.py")
