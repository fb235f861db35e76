"""`chances` and `chances_batch`."""

import json
import os
import signal
import threading
import time
from collections.abc import Callable
from pathlib import Path

import pytest

import suitwise

REFERENCE = Path(__file__).parents[2] / "tests/data/chances/reference.jsonl"
CASES = [case for case in map(json.loads, REFERENCE.read_text().splitlines()) if case["hands"] < 600]
READY = "123456789m23p99s1z"
FAR = "3778m22469p389s24z"


def test_the_reference_cases_agree_singly_and_in_a_batch() -> None:
    batch = suitwise.chances_batch(({"id": n} | case["case"] for n, case in enumerate(CASES)), threads=3)
    assert [answer.id for answer in batch] == list(range(len(CASES)))
    for case, batched in zip(CASES, batch, strict=True):
        answer = suitwise.chances(**case["case"])
        assert {"id": batched.id} | answer.to_dict() == batched.to_dict()
        assert {line.tile for line in answer.discards} == set(case["expect"])
        for line in answer.discards:
            numbers = {"ready": line.ready, "win": line.win, "score": line.score}
            assert numbers == pytest.approx(case["expect"][line.tile], rel=1e-4)


def test_a_short_hand_has_its_own_numbers() -> None:
    answer = suitwise.chances(suitwise.Hand(READY[:-2]), turn=17, dora=["2z"], by_turn=True)
    assert (answer.discards, answer.ready, answer.useful) == ([], 1, suitwise.TileSet("14p"))
    assert answer.win == answer["win"] == pytest.approx(8 / 122, rel=1e-5)
    assert [at["turn"] for at in answer["by_turn"]] == [17, 18]
    assert "6.6%" in answer._repr_html_()


def test_the_extras_come_when_asked_for() -> None:
    plain = suitwise.chances(READY, turn=12, detour=0)
    assert (plain.explanation, plain.discards[0].silent, plain.discards[0].play_out) == (None, None, None)
    answer = suitwise.chances(READY, turn=12, detour=0, explain=True, play_out=2000, lang="ja")
    best = answer["discards"][0]
    assert best["silent"]["score"] < best["score"]
    assert best["play_out"]["win"]["value"] == pytest.approx(best["win"], abs=0.04)
    assert {"name": "ittsu", "label": "一気通貫", "share": 1} in answer["explanation"]["aims"][0]["yaku"]


def test_bad_arguments_are_named() -> None:
    with pytest.raises(ValueError, match="turn"):
        suitwise.chances(READY, turn=19)
    with pytest.raises(TypeError, match="no_riichi"):
        suitwise.chances(READY, no_riichi="no")  # type: ignore[arg-type]
    with pytest.raises(TypeError, match="turns"):
        suitwise.chances(READY, turns=3)
    with pytest.raises(TypeError, match="cases"):
        suitwise.chances_batch(READY)


@pytest.mark.parametrize("bad", ["123m", {"hand": READY, "seen": "9999s"}])
def test_a_bad_row_is_raised_or_kept(bad: str | dict[str, str]) -> None:
    cases = [READY, READY, bad, "x", {"hand": READY, "turn": 9}]
    with pytest.raises(ValueError, match=r"^row 2: "):
        suitwise.chances_batch(cases, detour=0, threads=2)
    answers = suitwise.chances_batch(cases, detour=0, turn=4, dora=iter(["2z"]), keep_going=True)
    summary = [(it.turn, it.unseen) if isinstance(it, suitwise.Chances) else str(it)[:5] for it in answers]
    assert summary == [(4, 121), (4, 121), "row 2", "row 3", (9, 121)]
    assert suitwise.chances_batch([]) == []


@pytest.mark.skipif(os.name != "posix", reason="sends a POSIX signal")
@pytest.mark.parametrize(
    "call",
    [
        lambda: suitwise.chances(FAR, detour=1, play_out=10**8),
        lambda: suitwise.chances(READY, detour=0, play_out=10**8, explain=True),
        lambda: suitwise.chances_batch([FAR] * 1000, detour=1, threads=2),
    ],
)
def test_ctrl_c_stops_it(call: Callable[[], object]) -> None:
    """Each call would take many minutes."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    start = time.monotonic()
    threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT]).start()
    try:
        with pytest.raises(KeyboardInterrupt):
            call()
    finally:
        signal.signal(signal.SIGINT, before)
    assert time.monotonic() - start < 30
    assert suitwise.chances(READY, detour=0).discards[0].tile == "1z"
