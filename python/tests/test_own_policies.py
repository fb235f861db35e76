"""Users' own policies in the contest."""

import copy
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import pytest
from gymnasium.error import ResetNeeded

import suitwise
from suitwise import arena, merge, play, replay, simulate
from suitwise.env import DECLINE, ContestEnv, ContestVectorEnv, Observation


def nearest(observation: Observation) -> Any:
    return observation["distance_after"].argmin(axis=-1)


def failing(calls: int, error: BaseException) -> Callable[[Observation], Any]:
    left = iter(range(calls))

    def policy(observation: Observation) -> Any:
        if next(left, None) is None:
            raise error
        return nearest(observation)

    policy.__name__ = "nearest"
    return policy


def test_a_function_plays_as_it_does_in_the_environment(tmp_path: Path) -> None:
    summary = simulate(
        40, seed=3, players=["random", nearest, "contest,efficiency"], record=tmp_path / "games"
    )
    assert summary.players == ["random", "nearest", "contest", "efficiency"]
    env = ContestEnv(seat="B", against="random,contest,efficiency")
    for log in replay(tmp_path / "games"):
        (observation, _), over = env.reset(seed=3, options={"first_game": log.game}), False
        while not over:
            observation, _, over, _, _ = env.step(nearest(observation))
        assert str(env.log()) == str(log)
    assert log == play(seed=3, game=39, players=["random", nearest, "contest,efficiency"])


def test_an_arena_counts_the_games_of_its_record(tmp_path: Path) -> None:
    summary = arena(
        nearest, 200, against="random", seed=1, first_game=8, record=tmp_path / "games", results=True
    )
    logs = list(replay(tmp_path / "games"))
    assert [log.game for log in logs] == summary.results["game"].tolist() == list(range(8, 208))
    assert [log.wall for log in logs[:8]] == [suitwise.wall(1, game // 4) for game in range(8, 16)]
    assert summary.wins == sum(log.winner == "ABCD"[log.players.index("nearest")] for log in logs) > 100
    assert arena("random", 200, against=nearest, seed=1).win_rate < 0.05


def test_batches_threads_and_given_walls_change_nothing() -> None:
    sizes = []

    def counted(observation: Observation) -> Any:
        sizes.append(len(observation["hand"]))
        return nearest(observation).tolist()

    whole = simulate(300, seed=2, players=counted, batch_size=70, threads=3)
    assert max(sizes) == 70 == np.median(sizes)
    assert merge([simulate(150, seed=2, first_game=first, players=counted) for first in (0, 150)]) == whole
    walls = (suitwise.wall(2, game) for game in range(300))
    assert simulate(walls=walls, players=counted).to_dict() == whole.to_dict() | {"seed": None}


@pytest.mark.parametrize("error", [ZeroDivisionError("mine"), KeyboardInterrupt(), StopIteration()])
@pytest.mark.parametrize("of_arena", [False, True])
def test_an_exception_keeps_the_finished_games(tmp_path: Path, error: BaseException, of_arena: bool) -> None:
    def run(policy: Any, games: int, **settings: Any) -> Any:
        settings |= {"seed": 4, "batch_size": 8}
        return arena(policy, games, **settings) if of_arena else simulate(games, players=policy, **settings)

    with pytest.raises(type(error)) as raised:
        run(failing(30 if of_arena else 120, error), 32, record=tmp_path / "games")
    part = raised.value.summary
    assert raised.value is error
    assert part.partial
    assert part.games == part.next_game == len(list(replay(tmp_path / "games"))) > 0
    assert merge([part, run(nearest, 32 - part.games, first_game=part.next_game)]) == run(nearest, 32)


def test_opponents_in_an_environment() -> None:
    env = ContestVectorEnv(30, seat=None, against=[nearest, "random", nearest], on_illegal="raise")
    env.reset(seed=5)
    checked = 0
    for _ in range(40):
        env = copy.deepcopy(env)
        _, _, over, _, info = env.step(env.ask("contest"))
        for place in np.flatnonzero(over):
            game, players = int(info["game"][place]), [nearest, "random", nearest]
            players.insert(game % 4, "contest")
            assert str(env.log(place)) == str(play(seed=5, game=game, players=players))
            checked += 1
    assert checked > 30


def test_an_opponents_exception_needs_a_reset() -> None:
    calls = []

    def once(observation: Observation) -> Any:
        calls.append(1)
        return nearest(observation) if len(calls) > 1 else 1 / 0

    env = ContestVectorEnv(4, seat="B", against=once)
    with pytest.raises(ZeroDivisionError):
        env.reset(seed=1)
    with pytest.raises(ResetNeeded, match="an opponent failed"):
        env.step([DECLINE] * 4)
    assert env.reset(seed=1)[1]["game"].tolist() == [0, 1, 2, 3]
    env.step(env.sample())


def test_a_function_is_never_taken_for_a_built_in_policy() -> None:
    def efficiency(observation: Observation) -> Any:
        return nearest(observation)

    assert arena(efficiency, 4).challenger == "own efficiency"


@pytest.mark.parametrize(
    ("policy", "error", "message"),
    [
        (
            lambda seen: nearest(seen)[1:],
            ValueError,
            r"<lambda> returned actions of shape \(\d+,\); expected",
        ),
        (lambda seen: nearest(seen) / 1, TypeError, "must return integers, not float64"),
        (lambda seen: None, TypeError, "must return integers"),
        (
            lambda seen: nearest(seen) * 0 + DECLINE,
            ValueError,
            "in game 0, the policy <lambda> chose action 43",
        ),
        (lambda seen: nearest(seen) * 0 - 1, ValueError, "chose action -1"),
        (lambda seen: nearest(seen) * 0 + 2**40, ValueError, "not in row 0 of its action_mask"),
        (dict, TypeError, "challenger: expected a policy's name, or a function"),
    ],
)
def test_bad_answers(policy: Any, error: type[Exception], message: str) -> None:
    with pytest.raises(error, match=message):
        arena(policy, 8, seed=1)
