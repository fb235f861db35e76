"""Riichi's games, runs and own policies, held to the command and to each other."""

import copy
import json
import pickle
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import polars as pl
import pytest

import suitwise
from suitwise import riichi
from suitwise.env import RiichiVectorEnv
from suitwise.riichi import PASS, Game, arena, play, simulate

Command = Callable[..., str]


def throws_its_draw(seen: Any) -> Any:
    """`tsumogiri`, written in Python."""
    seen = seen if isinstance(seen, dict) else riichi.fields(seen)
    return np.where(seen["action_mask"][:, PASS], PASS, seen["drawn"].argmax(axis=1))


def test_a_game_is_the_commands(command: Command) -> None:
    players = ["random", "efficiency", "tsumogiri", "efficiency"]
    log = play(seed=7, game=3, players=players, rules="mahjong_soul", length="east")
    flags = ["--seed=7", "--game=3", "--rules=mahjong_soul", "--length=east", "--players", ",".join(players)]
    assert str(log) == command("riichi", "play", *flags)
    assert (log.seed, log.game, log.players, log.rules, log.length) == (7, 3, players, "mahjong_soul", "east")
    assert log.scores == log.events[-1]["scores"]
    assert len(pd.DataFrame(log.events)) == len(list(log)) == len(log)
    assert json.loads(json.dumps(log.to_dict()))["places"] == log.places
    twin = pickle.loads(pickle.dumps(log))
    assert (twin, str(twin), twin.seed) == (log, str(log), 7)


@pytest.mark.parametrize("form", ["action", "number", "mjai", "json"])
def test_a_game_by_hand_is_the_played_one(form: str) -> None:
    game = Game(seed=5, game=2, length="east")
    events = game.events
    while not game.over:
        number = game.ask("random" if game.seat % 2 else "efficiency")
        action = next(action for action in game.legal_actions if action.number == number)
        forms = {"action": action, "number": number, "mjai": action.mjai, "json": json.dumps(action.mjai)}
        events += game.step(forms[form])
    log = play(seed=5, game=2, length="east", players="efficiency,random,efficiency,random")
    assert events == game.events == game.log().events == log.events
    assert (game.scores, game.places, game.legal_actions) == (log.scores, log.places, [])
    with pytest.raises(ValueError, match="the game is over"):
        game.step(PASS)


def test_a_game_by_hand_refuses_copies_and_hides() -> None:
    game = Game(seed=1, round=7, honba=2, sticks=1, scores=[31_000, 30_000, 20_000, 18_000])
    deal = game.events_seen_by(1)[1]
    assert (deal["bakaze"], deal["oya"], deal["honba"], deal["kyotaku"], game.seat) == ("S", 3, 2, 1, 3)
    assert ["?" in hand for hand in deal["tehais"]] == [True, False, True, True]
    assert (game.observation()["scores"].tolist(), game.observation()["round"]) == ([18, 31, 30, 20], 7)

    before = game.to_dict()
    for action, message in (
        (riichi.RON, "action 41 is not legal for seat 3"),
        ({"type": "reach"}, "not legal for seat 3: .+"),
        ("discard", "not legal"),
        (86, "action is 86"),
    ):
        with pytest.raises(ValueError, match=message):
            game.step(action)
    assert game.to_dict() == before

    for _ in range(30):
        game.step(game.ask("random"))
    for twin in (copy.copy(game), copy.deepcopy(game), pickle.loads(pickle.dumps(game))):
        assert twin.events == game.events
        twin.step(twin.ask("random"))
        assert pickle.loads(pickle.dumps(twin)).events == twin.events != game.events
    assert f"{game.seat} holds {game.hand()}" in str(game)


@pytest.mark.parametrize("of_arena", [False, True])
def test_a_run_is_the_commands(command: Command, tmp_path: Path, of_arena: bool) -> None:
    settings = {"seed": 5, "first_game": 40, "length": "east", "results": True, "logs": tmp_path / "own"}
    summary = arena("random", 12, **settings) if of_arena else simulate(12, **settings)
    name = ["arena", "random"] if of_arena else ["simulate"]
    flags = ["--games=12", "--seed=5", "--first-game=40", "--length=east", "--json"]
    files = ["--results", tmp_path / "csv", "--logs", tmp_path / "theirs"]
    assert summary.to_dict() == json.loads(command("riichi", *name, *flags, *files))
    own, theirs = (
        {file.name: file.read_text() for file in (tmp_path / side).iterdir()} for side in ("own", "theirs")
    )
    assert own == theirs != {}
    assert (
        pd.DataFrame(summary.results).to_csv(index=False).splitlines()
        == (tmp_path / "csv").read_text().splitlines()
    )
    assert pl.DataFrame(summary.results).height == 12
    assert pd.DataFrame([summary] * 2)["games"].tolist() == [12, 12]


def test_shards_merge() -> None:
    for run in (simulate, lambda *args, **settings: arena("random", *args, **settings)):
        shards = [run(8, seed=2, first_game=first, length="round", threads=3) for first in (8, 0)]
        whole = run(16, seed=2, length="round", threads=1)
        assert suitwise.merge(shards) == suitwise.merge(shard.to_dict() for shard in shards) == whole
    with pytest.raises(ValueError, match="different formats"):
        suitwise.merge([simulate(0), suitwise.simulate(0)])


@pytest.mark.parametrize("flat", [False, True])
def test_a_function_plays_as_the_policy_that_it_copies(tmp_path: Path, flat: bool) -> None:
    def renamed(summary: Any) -> Any:
        return json.loads(json.dumps(summary.to_dict()).replace("throws_its_draw", "tsumogiri"))

    def both(run: Callable[..., Any], folder: str) -> None:
        runs = {"own": throws_its_draw, "built_in": "tsumogiri"}
        settings = {
            "seed": 3,
            "first_game": 4,
            "length": "round",
            "results": True,
            "flat": flat,
            "batch_size": 5,
        }
        own, built_in = (run(runs[side], logs=tmp_path / folder / side, **settings) for side in runs)
        assert None in own.policy_versions
        assert renamed(own) == built_in.to_dict() | {"policy_versions": own.policy_versions}
        np.testing.assert_equal(own.results, built_in.results)
        for file in (tmp_path / folder / "built_in").iterdir():
            text = (tmp_path / folder / "own" / file.name).read_text()
            assert text.replace("throws_its_draw", "tsumogiri") == file.read_text()

    both(
        lambda policy, **settings: simulate(8, players=[policy, "random", policy, "efficiency"], **settings),
        "a",
    )
    both(lambda policy, **settings: arena(policy, 8, **settings), "b")
    both(lambda policy, **settings: arena("efficiency", 8, against=policy, **settings), "c")
    assert str(play(seed=1, length="round", players=throws_its_draw, flat=flat)) == str(
        play(seed=1, length="round", players="tsumogiri")
    )

    own, built_in = (
        RiichiVectorEnv(5, seat=None, against=it, flat=flat) for it in (throws_its_draw, "tsumogiri")
    )
    np.testing.assert_equal(own.reset(seed=1), built_in.reset(seed=1))
    for _ in range(30):
        actions = own.ask("efficiency")
        np.testing.assert_equal(own.step(actions), built_in.step(actions))


def test_an_exception_keeps_the_finished_games(tmp_path: Path) -> None:
    calls = iter(range(70))

    def failing(seen: Any) -> Any:
        return throws_its_draw(seen) if next(calls, None) is not None else 1 / 0

    with pytest.raises(ZeroDivisionError) as raised:
        arena(failing, 400, seed=1, length="round", batch_size=4, logs=tmp_path, gzip=True)
    part = raised.value.summary
    assert part.partial
    assert part.games == part.next_game == len(list(riichi.read_all(tmp_path))) > 0
    assert part.places == arena("tsumogiri", part.games, seed=1, length="round").places


def test_bots(tmp_path: Path) -> None:
    bot = {"mine": [sys.executable, "-m", "suitwise", "riichi", "bot", "--policy", "random"]}
    settings = {"seed": 1, "length": "round"}
    found = play(players="mine,efficiency,efficiency,efficiency", bot=bot, **settings)
    assert str(found) == str(play(players="random,efficiency,efficiency,efficiency", **settings))
    with pytest.raises(RuntimeError, match="quitter") as raised:
        arena("quitter", 4, bot={"quitter": [sys.executable, "-c", "pass"]}, threads=1, **settings)
    assert raised.value.summary.next_game == 0


def test_a_function_meets_a_bot() -> None:
    bot = {"mine": [sys.executable, "-m", "suitwise", "riichi", "bot", "--policy", "efficiency"]}
    settings = {"seed": 1, "length": "round", "threads": 2}
    mixed = arena("mine", 8, against=throws_its_draw, bot=bot, on_illegal="replace", **settings)
    names = {"challenger": "efficiency", "against": "tsumogiri", "policy_versions": [1, 1]}
    assert mixed.to_dict() | names == arena("efficiency", 8, against="tsumogiri", **settings).to_dict()

    error, rounds = ZeroDivisionError(), iter(range(2))

    def failing(seen: Any) -> Any:
        if seen["tiles_left"][0, 0] == 69 and next(rounds, None) is None:
            raise error
        return throws_its_draw(seen)

    settings |= {"threads": 1, "bot": bot, "on_illegal": "replace"}
    with pytest.raises(ZeroDivisionError) as raised:
        simulate(8, players=[failing, "mine,random,random"], **settings)
    assert (raised.value, raised.value.summary.next_game) == (error, 2)
    with pytest.raises(ValueError, match=r"in game 0, .* seat 0 .* chose action -1"):
        simulate(1, players=[lambda _: [-1], "mine,random,random"], **settings)


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: play(players="contest"), ValueError, "no riichi policy is called"),
        (lambda: play(length="long"), ValueError, "expected one of hanchan"),
        (lambda: play(bot="mine=bot"), TypeError, "bot: expected a dictionary"),
        (lambda: play(bot={"random": "bot"}), ValueError, "'random' is taken"),
        (lambda: play(bot={"mine": " "}), ValueError, "is empty"),
        (lambda: play(bot_timeout=float("nan")), ValueError, "bot_timeout is nan"),
        (
            lambda: play(players=throws_its_draw, on_illegal="replace"),
            TypeError,
            "is for bots",
        ),
        (lambda: simulate(4, results="out.csv"), TypeError, "results: expected True or False"),
        (lambda: simulate(4, logs=True), TypeError, "logs: expected a file's path"),
        (lambda: simulate(4, gzip=True), TypeError, "gzip needs logs"),
        (lambda: simulate(4, logs=Path(__file__, "logs")), OSError, "cannot make the folder"),
        (lambda: arena("random", 6), ValueError, "multiples of 4"),
        (lambda: arena(lambda seen: seen["round"][:, 0] + 41, 4, seed=1), ValueError, "chose action 41"),
        (lambda: Game(wall="123m"), ValueError, "wall: "),
        (lambda: Game(scores=[1, 2, 3]), ValueError, "expected four"),
        (lambda: Game(scores=25_000), TypeError, "scores: expected"),
        (lambda: Game(round=16), ValueError, "round is 16"),
        (lambda: Game().hand(4), ValueError, "seat is 4"),
    ],
)
def test_refusals(call: Callable[[], object], error: type[Exception], message: str) -> None:
    with pytest.raises(error, match=message):
        call()
