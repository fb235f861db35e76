"""The keywords of `score`, `pay` and `analyze`."""

import json
import pickle
from collections.abc import Callable
from typing import Any

import numpy as np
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


def test_limits_three_players_and_liability() -> None:
    assert (pay(5).gain, pay(4, 30, honba=1, three_player=True).gain) == (8000, 7900)
    three = "23567p23467899s"
    assert score(three, "1p", three_player=True, norths=2).yaku == ["nuki_dora", "pinfu"]
    assert score(suitwise.Hand(three, three_player=True), "1p", honba=1).payments == (1200, -1200, 0, 0)
    assert score("11m11z [555z][666z][777z]", "1m", honba=2, liable="W").payments == (
        32600,
        -16600,
        -16000,
        0,
    )


def test_values_of_a_data_frame() -> None:
    row: Any = (np.int64(1), np.float64(30), np.True_, np.int8(1))
    assert pay(row[0], row[1], self_draw=row[2], dealer=row[3]) == (1500, -500, -500, -500)


def test_the_ways_to_name_a_win() -> None:
    assert (
        score("567m567p34455677s", "7s") == score("567m567p3445567s + 7s") == score("567m567p3445567s", "7s")
    )
    assert score(PINFU, "1m", flags="haitei") == score(PINFU, "1m", flags={"last_tile"}, self_draw=True)
    assert suitwise.analyze("33567789m 46s + 6m") == suitwise.analyze("33567789m46s", offer="6m")


@pytest.mark.parametrize("lang", [None, "ja"])
def test_results_are_the_commands_json(command: Callable[..., str], lang: str | None) -> None:
    options = ["--json", *(["--lang", lang] if lang else [])]
    assert score(PINFU, "1m", lang=lang).to_dict() == json.loads(
        command("score", PINFU, "--win=1m", *options)
    )
    analysis = suitwise.analyze(f"{PINFU}7z", discards="1m", against=["5p", "E"], lang=lang)
    printed = command("analyze", f"{PINFU}7z", "--discards=1m", "--against=5p1z", *options)
    assert analysis.to_dict() == json.loads(printed)
    assert analysis.furiten
    assert ("2p", "suji", 3) in analysis.safety


def test_a_turn_rates_the_discards(command: Callable[..., str]) -> None:
    hand = "123456789m23p99s1z"
    analysis = suitwise.analyze(hand, dora="2z", turn=17, detour=0)
    assert analysis.to_dict() == json.loads(
        command("analyze", hand, "--dora=2z", "--turn=17", "--detour=0", "--json")
    )
    best = pickle.loads(pickle.dumps(analysis)).discards[0]
    assert (len(best), best.tile, best.win) == (6, "1z", pytest.approx(8 / 121, rel=1e-5))
    assert analysis.discards[-1].win is suitwise.analyze(hand).discards[0].win is None
    assert "6.6%" in analysis._repr_html_()


def test_a_library_never_prints(capfd: pytest.CaptureFixture[str]) -> None:
    assert suitwise.analyze("999m456p789s1122z", three_player=True, dora="1m").wait_values
    assert "not scored" in suitwise.analyze("23m11z", flags="riichi").notes[0]
    assert capfd.readouterr() == ("", "")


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
        (lambda: pay(1, 30, dealer="no"), TypeError, "^dealer: expected true or false"),
        (lambda: pay(1, 30, dealer=2), TypeError, "^dealer: "),
        (lambda: pay(1, 30, self_draw="no"), TypeError, "^self_draw: "),
        (lambda: pay(1, 30, three_player="no"), TypeError, "^three_player: "),
        (lambda: pay(1, 30, honba=float("nan")), ValueError, "^honba: "),
        (lambda: pay(4), TypeError, "^fu is missing"),
        (lambda: score(PINFU), TypeError, "^win is missing"),
        (lambda: score(PINFU, 4), TypeError, "^win: expected text"),
        (lambda: score(PINFU, "1m", self_draw=0), TypeError, "^self_draw: "),
        (lambda: score(PINFU, "1m", seat=0), TypeError, "^seat: "),
        (lambda: score(PINFU, "1m", flags={"riichi": False}), TypeError, "^flags: "),
        (lambda: score(PINFU, "1m", dora=b"1m"), TypeError, "^dora: "),
        (lambda: suitwise.analyze(PINFU, offer=4), TypeError, "^offer: expected text"),
        (lambda: suitwise.analyze(PINFU, count_melds="no"), TypeError, "^count_melds: "),
        (lambda: suitwise.analyze(PINFU, seen=iter(lambda: "1m", "")), ValueError, "^seen: more than"),
        (lambda: pay(0, 30), ValueError, "0 han"),
        (lambda: pay(-1, 30), ValueError, "han is -1"),
        (lambda: pay(1, 31), ValueError, "31 fu"),
        (lambda: pay("1", 30), TypeError, "han: expected a whole number"),
        (lambda: pay(1, 30, honba=65536), ValueError, "honba is 65536"),
        (lambda: pay(1, 30, dora="1m"), TypeError, 'unexpected keyword "dora"'),
        (lambda: suitwise.analyze(PINFU, self_draw=True), TypeError, 'unexpected keyword "self_draw"'),
        (lambda: score(PINFU, "8z"), ValueError, "^win: "),
        (lambda: score(PINFU, "1m", seat="up"), ValueError, "^seat: .* east, south"),
        (lambda: score(PINFU, "1m", dora="123456m"), ValueError, "^dora: 6 indicators"),
        (lambda: score(PINFU, "1m", dora=[4]), TypeError, "^dora: expected text"),
        (lambda: score(PINFU, "1m", flags=["reach"]), ValueError, '^flags: found "reach"'),
        (lambda: score(PINFU, "1m", kuitan=True), TypeError, "a rule such as open_tanyao"),
        (lambda: score(PINFU, "1m", red_fives="no"), TypeError, "^red_fives: "),
    ],
)
def test_refusals(call: Callable[[], object], error: type[Exception], message: str) -> None:
    with pytest.raises(error, match=message):
        call()
