"""House rules, results with uma, and what conversions and runs say and keep."""

import json
import pickle

import numpy as np
import pandas as pd
import pytest
from mahjong.hand_calculating import fu, hand_config
from mahjong.meld import Meld

import suitwise
from suitwise import riichi
from suitwise.compat.mahjong.hand_calculating.fu import FuCalculator
from suitwise.env import RiichiEnv

CLUB = {"rules": "wrc", "ippatsu": False, "starting_points": 20_000, "uma": [8, 4, -4, -8]}


def test_rules_are_a_name_a_dictionary_or_a_file(tmp_path):
    path = tmp_path / "club.json"
    path.write_text(json.dumps(riichi.rules(CLUB)), encoding="utf-16")
    log = riichi.play(seed=1, rules=CLUB)
    assert log == riichi.play(seed=1, rules=path) == riichi.play(seed=1, rules=str(path))
    assert log.rule_values == riichi.read(str(log)).rule_values == riichi.rules(CLUB)
    assert pickle.loads(pickle.dumps(log)).rule_values == log.rule_values
    assert log.events[1]["scores"] == riichi.Game(rules=CLUB).scores == [20_000] * 4
    assert riichi.simulate(2, seed=1, rules=CLUB).rule_values == riichi.rules(CLUB)
    assert riichi.read(str(log), rules={"ties": "earlier_dealer"}).rule_values["ippatsu"] is False
    with pytest.raises(ValueError, match="ipatsu"):
        riichi.Game(rules={"ipatsu": False})


def test_results_stand_beside_places():
    log = riichi.play(seed=1, rules="mahjong_soul")
    uma = [15_000, 5000, -5000, -15_000]
    expected = [score - 25_000 + uma[place - 1] for score, place in zip(log.scores, log.places, strict=True)]
    rows = riichi.simulate(1, seed=1, rules="mahjong_soul", results=True).results
    outcome = next(riichi.dataset(log)).outcome
    assert log.results == expected == [rows[f"result_{seat}"][0] for seat in range(4)]
    assert (outcome["result"] == np.array(expected)[outcome["seat"]]).all()

    env, over, rewards = RiichiEnv(rules="ema", length="round", seat=0), False, 0
    observation, _ = env.reset(seed=1)
    while not over:
        observation, reward, over, _, info = env.step(int(observation["action_mask"].argmax()))
        rewards += reward
    assert rewards == pytest.approx((info["scores"][0] - 30_000) / 1000)
    assert sum(info["results"]) == 0


def test_a_conversion_warns_of_a_fault():
    events = riichi.play(seed=1).events
    next(event for event in events if event["type"] == "hora")["fu"] = 130
    for convert in (riichi.Log.to_tenhou, riichi.Log.to_mjai, str):
        with pytest.warns(UserWarning, match="no longer shows.*wrong fu"):
            convert(riichi.read(events))


def test_a_log_comes_back_from_a_data_frame():
    log = riichi.read(str(riichi.play(seed=1)))
    frame = pd.DataFrame(log.events)
    records = frame.to_json(orient="records", lines=True)
    for source in (frame.to_dict("records"), frame.convert_dtypes().to_dict("records"), records):
        assert riichi.read(source) == log


@pytest.mark.parametrize("player", ["random", lambda observation: observation["action_mask"].argmax(axis=1)])
def test_a_game_whose_log_is_not_written_does_not_count(tmp_path, player):
    (tmp_path / "5.jsonl").mkdir()
    run = {"seed": 1, "length": "round", "players": player, "logs": tmp_path, "results": True}
    with pytest.raises(OSError, match="cannot write") as raised:
        riichi.simulate(20, **run)
    summary = raised.value.summary
    written = sum(path.is_file() for path in tmp_path.glob("*.jsonl"))
    assert summary.next_game == summary.games == len(summary.results["game"]) == written <= 5
    with pytest.raises(OSError, match="another run"):
        riichi.simulate(1, **run | {"seed": 2})


def test_the_commands_spellings_are_taken():
    hand = "23567m234p67899s"
    expected = suitwise.score(hand, "1m", self_draw=True, flags=["riichi"])
    assert suitwise.score(hand, "1m", tsumo=True, riichi=True) == expected
    assert suitwise.pay(3, 30, tsumo=True) == suitwise.pay(3, 30, self_draw=True)
    assert suitwise.analyze(hand, riichi=True) == suitwise.analyze(hand, flags=["riichi"])


def test_fields_takes_a_list():
    row = riichi.Game(seed=1).observation(flat=True)
    assert (riichi.fields(row.tolist())["hand"] == riichi.fields(row)["hand"]).all()
    with pytest.raises(ValueError, match="last axis"):
        riichi.fields([1, 2])


def test_the_drop_in_takes_a_kong_as_a_block_of_three():
    blocks = [[0, 1, 2], [3, 4, 5], [9, 9], [19, 19, 19], [23, 24, 25]]
    arguments = blocks, 92, [23, 24, 25], hand_config.HandConfig()
    for opened, expected in ((False, 50), (True, 30)):
        melds = [Meld(Meld.KAN, [76, 77, 78, 79], opened=opened)]
        found = FuCalculator.calculate_fu(*arguments, melds=melds)
        assert found == fu.FuCalculator.calculate_fu(*arguments, melds=melds)
        assert found[1] == expected
