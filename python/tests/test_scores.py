"""The keywords of `score` and `pay`."""

import pickle
from collections.abc import Callable
from typing import Any

import pytest

import suitwise
from suitwise import ScoreError, pay, score

PINFU = "23567m234p67899s"


def test_a_score_prints_as_the_command_does(command: Callable[..., str]) -> None:
    result = score(PINFU, "1m", flags="riichi,ippatsu", dora="4m", ura=["8s"], seat="E", honba=2, sticks=1)
    options = "--riichi --ippatsu --dora 4m --ura 8s --dealer --honba 2 --sticks 1"
    assert f"{result}\n" == command("score", PINFU, "--win", "1m", *options.split())
    assert (result.han, result.limit, result.payments.gain) == (6, "haneman", 19_600)
    assert str(pickle.loads(pickle.dumps(result))) == str(result)
    assert score(suitwise.Hand(PINFU).counts, "1m").yaku == ["pinfu"]


def test_payments() -> None:
    assert pay(1, 22, self_draw=True) == (1100, -500, -300, -300)
    assert str(pay(3, 25, dealer=True, honba=1, sticks=2)) == "+7100 -5100 0 0"
    assert (pay(4, 30).gain, pay(4, 30, round_up_mangan=True).gain) == (7700, 8000)
    assert (pay(13, 30, rules="ema").gain, pay(13, 30, counted_yakuman=True, rules="ema").gain) == (
        24000,
        32000,
    )


@pytest.mark.parametrize(
    ("hand", "win", "options", "answer"),
    [
        (PINFU, "9m", {}, "not_winning"),
        ("234m456p2s [345s] [666s]", "2s", {"open_tanyao": False}, "no_yaku"),
        (PINFU, "1m", {"flags": ["ippatsu"]}, None),
    ],
)
def test_hands_without_a_score(hand: str, win: str, options: dict[str, Any], answer: str | None) -> None:
    with pytest.raises(ScoreError) as raised:
        score(hand, win, **options)
    assert raised.value.answer == pickle.loads(pickle.dumps(raised.value)).answer == answer


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: pay(0, 30), ValueError, "0 han"),
        (lambda: pay(-1, 30), ValueError, "han is -1"),
        (lambda: pay(1, 31), ValueError, "31 fu"),
        (lambda: pay("1", 30), TypeError, "han: expected a whole number"),
        (lambda: pay(1, 30, honba=65536), ValueError, "honba is 65536"),
        (lambda: pay(1, 30, dora="1m"), TypeError, "pay takes no dora"),
        (lambda: suitwise.analyze(PINFU, self_draw=True), TypeError, "both ways"),
        (lambda: score(PINFU, "8z"), ValueError, "^win: "),
        (lambda: score(PINFU, "1m", seat="up"), ValueError, "^seat: .* east, south"),
        (lambda: score(PINFU, "1m", dora="123456m"), ValueError, "^dora: 6 indicators"),
        (lambda: score(PINFU, "1m", dora=[4]), TypeError, "^dora: expected text"),
        (lambda: score(PINFU, "1m", flags=["reach"]), ValueError, '^flags: found "reach"'),
        (lambda: score(PINFU, "1m", riichi=True), TypeError, r'flags=\["riichi"\]'),
        (lambda: score(PINFU, "1m", kuitan=True), TypeError, "the rules are open_tanyao"),
        (lambda: score(PINFU, "1m", red_fives="no"), TypeError, "^red_fives: "),
    ],
)
def test_refusals(call: Callable[[], object], error: type[Exception], message: str) -> None:
    with pytest.raises(error, match=message):
        call()
