"""Games, simulations, arenas and records, held to the command and to known logs."""

import html
import json
import os
import pickle
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

import pandas as pd
import polars as pl
import pytest

import suitwise
from suitwise import arena, merge, play, replay, simulate

Command = Callable[..., str]


def test_known_logs(root: Path) -> None:
    walls = sorted((root / "tests/data").glob("**/*.in"))
    assert len(walls) >= 60
    for wall in walls:
        assert str(play(wall.read_text())) == wall.with_suffix(".ans").read_text(), wall.name


def test_a_seeded_game_is_the_commands(command: Command) -> None:
    players = ["random", "efficiency", "contest", suitwise.POLICIES[-1]]
    log = play(seed=7, game=3, players=players)
    assert str(log) == command("play", "--seed=7", "--game=3", "--players", ",".join(players))
    assert (log.seed, log.game, log.players, log.wall) == (7, 3, players, suitwise.wall(7, 3))
    saved = "\ufeff# a wall\r\n" + command("wall", "--seed=7", "--game=3").replace("\n", "\r\n")
    for wall in (log.wall, saved):
        assert str(play(wall, players=players, engine="dp")) == str(log)
    assert {pickle.loads(pickle.dumps(log))} == {log} != {play(seed=7, game=3)}


def test_events_tell_the_log() -> None:
    def names(tiles: str) -> str:
        return suitwise.Hand(tiles).display("contest")

    outcomes = set()
    for game in range(300):
        log = play(seed=1, game=game, players="contest,contest,random,random")
        (*events, end), lines = log.events, str(log).splitlines()
        for event, line in zip(events, lines, strict=False):
            if event.meld:
                assert line == f"{event.seat} {event.kind.upper()} {names(f'PASS {event.meld}')[6:-1]}"
            else:
                verb = "IN" if event.kind == "draw" else "OUT"
                assert line == f"{event.seat} {verb} {names(event.tile)} {event.other or ''}".strip()
        assert end == ("end", log.winner, log.winner and events[-1].tile, None, log.discarder)
        assert lines[len(events)].split()[-1] == log.outcome.replace("_", "").upper()
        outcomes.add(log.outcome)
    assert len(outcomes) == 3
    assert pd.DataFrame(log.events).shape == pl.DataFrame(log.events).shape == (len(events) + 1, 5)


@pytest.mark.parametrize("of_arena", [False, True])
def test_a_run_is_the_commands(command: Command, tmp_path: Path, of_arena: bool) -> None:
    settings = {"seed": 5, "first_game": 40, "results": True, "record": tmp_path / "own"}
    summary = arena("efficiency", 2000, **settings) if of_arena else simulate(2e3, **settings)
    name = ["arena", "efficiency"] if of_arena else ["simulate"]
    files = ["--results", tmp_path / "csv", "--record", tmp_path / "theirs"]
    assert summary.to_dict() == json.loads(
        command(*name, "--games=2000", "--seed=5", "--first-game=40", "--json", *files)
    )
    assert (tmp_path / "own").read_bytes() == (tmp_path / "theirs").read_bytes()
    for frame in (
        pd.DataFrame(summary.results).to_csv(index=False),
        pl.DataFrame(summary.results).write_csv(quote_style="never"),
    ):
        assert frame.splitlines() == (tmp_path / "csv").read_text().splitlines()
    assert (
        pd.DataFrame([summary] * 2)["games"].tolist()
        == pl.DataFrame([summary] * 2)["games"].to_list()
        == [2000] * 2
    )
    assert len(pickle.loads(pickle.dumps(summary)).results["game"]) == 2000


def test_threads_and_shards_change_nothing() -> None:
    whole = simulate(3000, seed=2, threads=1)
    shards = [simulate(1000, seed=2, first_game=first, threads=3) for first in (2000, 0, 1000)]
    assert merge(shards) == merge(json.loads(json.dumps(shard.to_dict())) for shard in shards) == whole
    assert merge([arena("random", 40, seed=2), arena("random", 60, seed=2, first_game=40)]) == arena(
        "random", 100, seed=2
    )
    picked = simulate(100)
    assert simulate(100, seed=picked.seed) == picked != simulate(100)
    last = simulate(2, seed=2**64 - 1, first_game=2**64 - 3, results=True)
    assert last.results["game"].tolist() == [2**64 - 3, 2**64 - 2]
    assert pl.DataFrame(simulate(0, results=True).results).shape == (0, 7)


def test_given_walls() -> None:
    given, seeded = simulate(walls=(suitwise.wall(4, game) for game in range(200))), simulate(200, seed=4)
    assert given.to_dict() == seeded.to_dict() | {"seed": None}


def test_a_failed_run_leaves_an_older_record(tmp_path: Path) -> None:
    def walls() -> Iterator[list[str]]:
        yield from (suitwise.wall(1, game) for game in range(50))
        yield ["1m"]

    record = tmp_path / "record.swr"
    record.write_text("older")
    with pytest.raises(ValueError, match=r"^wall 50: only 1 tiles"):
        simulate(walls=walls(), first_game=51, record=record)
    assert list(tmp_path.iterdir()) == [record]
    with pytest.raises(ValueError, match=r"^wall 50: only 1 tiles") as raised:
        simulate(walls=walls(), record=record)
    assert record.read_text() == "older"
    assert len(list(replay(raised.value.record))) == raised.value.summary.next_game == 50


def test_a_failed_rename_keeps_the_summary_and_the_draft(tmp_path: Path) -> None:
    def walls() -> Iterator[list[str]]:
        yield from (suitwise.wall(1, game) for game in range(5))
        (tmp_path / "record" / "in the way").mkdir(parents=True)

    with pytest.raises(OSError, match="record") as raised:
        simulate(walls=walls(), record=tmp_path / "record")
    [draft] = (file for file in tmp_path.iterdir() if file.is_file())
    assert draft.name in str(raised.value)
    assert len(list(replay(draft))) == raised.value.summary.games == 5


@pytest.mark.skipif(os.name != "posix", reason="needs symbolic links and POSIX permissions")
def test_a_record_respects_links_and_read_only_files(tmp_path: Path) -> None:
    (link := tmp_path / "link").symlink_to(tmp_path / "target")
    simulate(3, record=link)
    assert link.is_symlink()
    link.chmod(0o444)
    for run in (lambda: simulate(5, record=link), lambda: play(seed=1, record=link)):
        with pytest.raises(PermissionError):
            run()
    assert len(list(replay(tmp_path / "target"))) == 3


def test_first_game_skips_given_walls(command: Command, tmp_path: Path) -> None:
    walls = [suitwise.wall(4, game) for game in range(5)]
    (tmp_path / "walls").write_text("\n".join(map(" ".join, walls)))
    summary = simulate(walls=walls, first_game=2)
    assert summary.to_dict() == simulate(3, seed=4, first_game=2).to_dict() | {"seed": None}
    assert summary.to_dict() == json.loads(
        command("simulate", "--walls", tmp_path / "walls", "--first-game=2", "--json")
    )
    assert simulate(walls=walls, first_game=5).games == 0


@pytest.mark.parametrize("made", [0, 3, 500])
def test_ctrl_c_in_a_generator_leaves_a_partial_summary(made: int) -> None:
    walls = [suitwise.wall(4, game) for game in range(600)]

    def interrupted() -> Iterator[list[str]]:
        yield from walls[:made]
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt) as raised:
        simulate(walls=interrupted(), first_game=2)
    part = raised.value.summary
    assert (part.partial, part.next_game) == (True, max(made, 2))
    rest = simulate(walls=walls, first_game=part.next_game)
    assert merge([part, rest]) == simulate(walls=walls, first_game=2)


def test_a_log_is_plain_data() -> None:
    log = play(seed=1, game=2)
    data = json.loads(json.dumps(log.to_dict()))
    assert (data["winner"], data["wall"]) == (log.winner, suitwise.wall(1, 2))
    assert [suitwise.Event(**event) for event in data["events"]] == log.events


def test_records_replay(tmp_path: Path) -> None:
    record = tmp_path / "record"
    summary = simulate(100, seed=3, first_game=10, players="random,efficiency,contest,contest", record=record)
    logs = list(replay(record))
    assert logs == [play(seed=3, game=game, players=summary.players) for game in range(10, 110)]
    assert [Counter(log.winner for log in logs)[seat] for seat in "ABCD"] == summary.wins
    assert replay(str(record), 42) == logs[32]
    with pytest.raises(LookupError, match="holds no game 9"):
        replay(record, 9)

    record.write_bytes(record.read_bytes()[:-100])
    games = replay(record)
    assert [next(games) for _ in range(99)] == logs[:99]
    with pytest.raises(ValueError, match=r"cut short .* 99 games were whole"):
        next(games)
    assert [play(seed=3, record=record)] == list(replay(record))


def test_the_page_is_the_commands(command: Command, tmp_path: Path) -> None:
    log = play(seed=1, game=2, record=tmp_path / "record")
    command("replay", tmp_path / "record", "--html", tmp_path / "page")
    assert log.page() == (tmp_path / "page").read_text(encoding="utf-8")
    assert html.unescape(log._repr_html_().split('srcdoc="')[1].split('"')[0]) == log.page()
    assert "<blink>" not in log.page("<blink>")


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: play(), TypeError, "a wall or a seed"),
        (lambda: play(suitwise.wall(1), seed=1), TypeError, "a wall or a seed"),
        (lambda: play(suitwise.wall(1)[1:]), ValueError, "only 147 tiles"),
        (lambda: play(range(148)), TypeError, "expected text, not int"),
        (lambda: play(seed=-1), ValueError, "seed is -1"),
        (lambda: play(seed=1, players="best"), ValueError, "expected one of contest"),
        (lambda: play(seed=1, players=["contest"] * 3), ValueError, "3 policies; expected 4"),
        (lambda: play(seed=1, engine="gpu"), ValueError, "expected one of table, dp"),
        (lambda: play(seed=1, record="no/such/folder"), FileNotFoundError, "cannot write no/such/folder"),
        (lambda: replay("no/such/file"), FileNotFoundError, "cannot read no/such/file"),
        (lambda: replay(__file__), ValueError, "not a suitwise record"),
        (lambda: simulate(10, results="out.csv"), TypeError, "results: expected True or False, not str"),
        (lambda: arena("random", 4, record=True), TypeError, "record: expected a file's path, not bool"),
        (lambda: simulate(10, players=4), TypeError, "players: expected a policy's name"),
        (lambda: simulate(10, engine=None), TypeError, "engine: expected text"),
        (lambda: simulate(10, client="tcp://scheduler"), TypeError, "client: expected a dask"),
        (lambda: simulate(walls=Path("walls")), TypeError, "walls: expected walls"),
        (lambda: simulate(walls=[], first_game=1), ValueError, "holds 0 walls; expected at least 1"),
        (lambda: play(Path("wall")), TypeError, "wall: expected 148 tiles"),
        (lambda: play(seed=1).page(7), TypeError, "title: expected text"),
        (lambda: replay(0), TypeError, "record: expected a file's path"),
        (lambda: arena(4, "random"), TypeError, "challenger: expected"),
        (lambda: merge(simulate(1)), TypeError, "summaries: expected a list"),
        (lambda: simulate(), TypeError, "number of games"),
        (lambda: simulate(1.5), ValueError, "games is 1.5"),
        (lambda: simulate(2, first_game=2**64 - 2), ValueError, "games is 2; .* from 0 to 1"),
        (lambda: simulate(1, threads=5000), ValueError, "threads is 5000"),
        (lambda: simulate(1, walls=[]), TypeError, "walls do not go"),
        (lambda: simulate(1).results, AttributeError, "results=True"),
        (lambda: arena("random", 10), ValueError, "multiples of 4"),
        (lambda: merge([]), ValueError, "no summary"),
        (lambda: merge(simulate(1).to_dict()), TypeError, "a list of summaries"),
        (lambda: merge([simulate(4, seed=1)] * 2), ValueError, "overlap"),
        (lambda: merge([simulate(4), arena("random", 4)]), ValueError, "arena's summary"),
        (lambda: merge([simulate(4).to_dict() | {"draws": 9}]), ValueError, "does not add up"),
    ],
)
def test_refusals(call: Callable[[], object], error: type[Exception], message: str) -> None:
    with pytest.raises(error, match=message):
        call()
