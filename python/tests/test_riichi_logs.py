"""Reading, checking and converting logs, and the data sets that come of them."""

import gzip
import html
import io
import json
import pickle
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pytest

from suitwise import riichi
from suitwise.riichi import PASS, Game, Log, dataset, play, read, read_all

Command = Callable[..., str]


@pytest.fixture(scope="module")
def log() -> Log:
    return play(seed=3, length="east", players="efficiency,efficiency,random,efficiency")


def spoiled(log: Log) -> tuple[list[dict[str, Any]], int]:
    """The events with a wrong payment, and its place."""
    events = json.loads(json.dumps(log.events))
    place = next(at for at, event in enumerate(events) if event["type"] == "hora")
    events[place]["deltas"][events[place]["actor"]] += 100
    return events, place


def test_every_kind_of_source(log: Log, tmp_path: Path) -> None:
    text = log.to_mjai()
    (tmp_path / "[1] game.dat").write_bytes(gzip.compress(text.encode()))
    (tmp_path / "utf16").write_bytes(text.replace("\n", "\r\n").encode("utf-16"))
    files = [tmp_path / "[1] game.dat", str(tmp_path / "utf16"), io.StringIO(text), io.BytesIO(text.encode())]
    for source in (*files, text, text.encode(), list(map(json.loads, text.splitlines()))):
        assert read(source) == log
    from_tenhou = read(log.to_tenhou())
    assert (from_tenhou.events[1:], from_tenhou.players) == (log.events[1:], log.players)
    twin = pickle.loads(pickle.dumps(read(files[0], rules="ema")))
    assert (twin.source, twin.rules, twin.length) == (str(files[0]), "ema", "east")


def test_conversions_are_the_commands(log: Log, command: Command, tmp_path: Path) -> None:
    (tmp_path / "log").write_text(log.to_mjai())
    found = read(tmp_path / "log")
    assert str(found) == found.to_mjai() == command("riichi", "convert", tmp_path / "log", "--to=mjai")
    assert json.loads(found.to_tenhou()) == json.loads(
        command("riichi", "convert", tmp_path / "log", "--to=tenhou")
    )


def test_pages_and_stats_are_the_commands(log: Log, command: Command, tmp_path: Path) -> None:
    (tmp_path / "log").write_text(log.to_mjai())
    page = command("riichi", "replay", tmp_path / "log", "--seat=2", "--html=-")
    assert read(tmp_path / "log").page(seat=2) == page
    assert html.unescape(log._repr_html_().split('srcdoc="')[1].split('"')[0]) == log.page()
    assert "<blink>" not in log.page("<blink>")
    assert "Game 0 of seed 1" in Game(seed=1)._repr_html_()
    assert read(spoiled(log)[0])._repr_html_() is None

    riichi.arena("random", 4, seed=1, length="round", logs=tmp_path)
    stats = riichi.stats(tmp_path)
    assert stats.to_dict() == json.loads(command("riichi", "stats", tmp_path, "--json"))
    assert pd.DataFrame(stats.players).set_index("name")["games"].to_dict() == {"efficiency": 15, "random": 5}


def test_leaks_are_the_commands(command: Command, tmp_path: Path) -> None:
    riichi.arena("random", 4, seed=1, length="round", logs=tmp_path)
    leaks = riichi.leaks(tmp_path, "random", lang="zh")
    flags = ["--player=random", "--lang=zh"]
    assert leaks.to_dict() == json.loads(command("riichi", "review", tmp_path, *flags, "--json"))
    assert leaks.page() == command("riichi", "review", tmp_path, *flags, "--html=-")
    assert leaks.games == 4
    assert pd.DataFrame(leaks.leaks)["cost"].is_monotonic_decreasing
    for keys, cause in [({"player": "Ann"}, "no log has"), ({}, "give a player"), ({"lang": "fr"}, "lang")]:
        with pytest.raises(ValueError, match=cause):
            riichi.leaks(tmp_path, **keys)


def test_a_review_is_the_commands(log: Log, command: Command, tmp_path: Path) -> None:
    (tmp_path / "log").write_text(log.to_mjai())
    review = riichi.review(tmp_path / "log", 2)
    flags = ["--seat=2", "--json"]
    assert review.to_dict() == json.loads(command("riichi", "review", tmp_path / "log", *flags))
    assert len(review.page()) > len(read(tmp_path / "log").page(seat=2))
    assert pd.DataFrame(review.decisions)["agrees"].sum() == review.agreed <= len(review.decisions) > 0


def test_verdicts(log: Log) -> None:
    verdict = log.check()
    assert verdict
    assert (verdict.rounds, verdict.notes) == (sum(event["type"] == "end_kyoku" for event in log), [])
    assert read(log.events[:50]).check().notes == ["unfinished"]
    events, place = spoiled(log)
    verdict = read(events).check()
    assert not verdict
    assert (verdict.event_number, verdict.event["type"], read(events).scores) == (place + 1, "hora", None)
    assert json.loads(json.dumps(verdict.to_dict()))["rule"] in verdict.fault


def test_folders_and_bad_files(log: Log, tmp_path: Path) -> None:
    riichi.simulate(11, seed=1, length="round", logs=tmp_path)
    assert [Path(each.source).stem for each in read_all(tmp_path)] == list(map(str, range(11)))
    (tmp_path / "5.jsonl").write_text("rubbish")
    with pytest.raises(ValueError, match=r"5\.jsonl: not a log"):
        list(read_all(tmp_path))
    with pytest.warns(UserWarning, match=r"5\.jsonl"):
        assert len(list(read_all([tmp_path, log, str(log) * 2], keep_going=True))) == 13
    with pytest.raises(ValueError, match="holds 2 games; read_all"):
        read(str(log) * 2)
    with pytest.raises(FileNotFoundError, match="cannot read no such"):
        read("no such file")
    with pytest.raises(TypeError, match="log: expected a path"):
        read(3)
    with pytest.raises(ValueError, match="no preset or file of rules is called"):
        read_all(tmp_path, rules="mine", keep_going=True)


def test_a_data_set_holds_the_decisions_of_its_games() -> None:
    batches = list(dataset(games=1, seed=6, first_game=3, length="east", batch_size=100, flat=True))
    assert {len(batch.action) for batch in batches[:-1]} == {100}
    rows, masks, actions = (np.concatenate([batch[part] for batch in batches]) for part in range(3))
    outcomes = pd.concat([pd.DataFrame(batch.outcome) for batch in batches]).to_dict("records")
    assert np.array_equal(masks, riichi.fields(rows)["action_mask"])

    found, hidden = list(zip(rows.tolist(), actions.tolist(), outcomes, strict=True))[::-1], 0
    game, log = Game(seed=6, game=3, length="east"), play(seed=6, game=3, length="east")
    scores = [event["scores"] for event in log if "scores" in event]
    deal = 0
    while not game.over:
        seat, action, row = game.seat, game.ask("efficiency"), game.observation(flat=True)
        outcome = {
            "game": 3,
            "seat": seat,
            "deal": deal,
            "score": log.scores[seat],
            "place": log.places[seat],
        }
        outcome["points"] = scores[deal + 1][seat] - scores[deal][seat]
        outcome["result"] = log.results[seat]
        if found and found[-1] == (row.tolist(), action, outcome):
            found.pop()
        else:
            # Another seat took the tile, so the log does not show this answer.
            assert row[PASS]
            hidden += 1
        deal += any(event["type"] == "end_kyoku" for event in game.step(action))
    assert not found
    assert hidden < 15


def test_a_data_set_of_logs(log: Log, tmp_path: Path) -> None:
    riichi.simulate(3, seed=2, length="round", logs=tmp_path, gzip=True)
    np.testing.assert_equal(list(dataset(tmp_path)), list(dataset(games=3, seed=2, length="round")))
    assert set(next(dataset(log, seats=[1, 3])).outcome["seat"]) == {1, 3}
    cut = next(dataset(log.events[:50])).to_dict()
    assert len(cut["action"]) > 20
    assert not any(cut["outcome"][key].any() for key in ("points", "score", "place"))

    logs = [read(spoiled(log)[0]), log]
    with pytest.raises(ValueError, match=r"^log 0: East"):
        list(dataset(logs))
    with pytest.warns(UserWarning, match="log 0"):
        assert set(next(dataset(logs, keep_going=True)).outcome["game"]) == {1}


@pytest.mark.parametrize(
    ("settings", "error", "message"),
    [
        ({}, TypeError, "either logs or a number of games"),
        ({"logs": "folder", "seed": 1}, TypeError, "logs do not go together"),
        ({"games": 1, "players": "best"}, ValueError, "no riichi policy"),
        ({"games": 1, "batch_size": 0}, ValueError, "batch_size is 0"),
        ({"games": 1, "seats": 4}, ValueError, "seats is 4"),
    ],
)
def test_a_data_set_refuses_at_once(settings: dict[str, Any], error: type[Exception], message: str) -> None:
    with pytest.raises(error, match=message):
        dataset(**settings)


def test_a_bots_own_log_is_checked_and_reviewed_as_the_full_one():
    game = riichi.Game(seed=5, length="east")
    while game.seat is not None:
        game.step(game.ask("efficiency"))
    own = riichi.read(game.events_seen_by(1))
    assert (own.seat, own.check().notes, own.scores) == (1, ["hidden_hands"], game.scores)
    assert riichi.review(own).decisions == riichi.review(game.events, 1).decisions
    with pytest.raises(ValueError, match="hides seat 0's hand; it shows seat 1's"):
        riichi.review(own, 0)


def test_a_wrong_payment_is_a_fault_to_check_and_a_warning_to_the_rest():
    events = json.loads(json.dumps(riichi.play(seed=5, length="east").events))
    next(event for event in events if event["type"] == "hora")["deltas"][0] += 100
    log = riichi.read(events)
    assert not log.check()
    for use in (log.page, lambda: riichi.review(log, 0), lambda: riichi.stats([log])):
        with pytest.warns(UserWarning, match="wrong payment") as caught:
            use()
        assert len(caught) == 1


def test_a_zip_is_read_as_a_folder_and_each_round_has_an_address(tmp_path):
    logs = [riichi.play(seed=5, game=game, length="east") for game in range(3)]
    with zipfile.ZipFile(tmp_path / "logs.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for number, log in zip((10, 9, 1), logs, strict=True):
            archive.writestr(f"2026/{number}.txt", "\n".join(log.to_addresses()))
    found = list(riichi.read_all(tmp_path / "logs.zip"))
    assert found == logs[::-1] == list(riichi.read_all((tmp_path / "logs.zip").read_bytes()))
    assert found[0].source == str(tmp_path / "logs.zip" / "2026/1.txt")
    assert len(logs[0].to_addresses()) == logs[0].check().rounds
