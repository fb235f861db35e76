"""Three players, in each of the package's ways to play."""

import pickle

import numpy as np
import pytest

from suitwise import riichi
from suitwise.env import RiichiVectorEnv


def first_legal(observation):
    return observation["action_mask"].argmax(axis=1)


def test_a_game_stepped_by_hand_is_the_played_one():
    game, norths = riichi.Game(seed=1, three_player=True, length="east"), 0
    while not game.over:
        events = game.step(number := game.ask("efficiency"))
        assert (number == riichi.KITA) == (bool(events) and events[0]["type"] == "kita")
        norths += number == riichi.KITA
    log = riichi.play(seed=1, three_player=True, length="east")
    assert (game.scores, game.places, sum(game.scores)) == (log.scores, log.places, 105_000)
    assert norths > 0
    assert sorted(game.places) == [1, 2, 3]
    assert len(log.players) == 3
    assert pickle.loads(pickle.dumps(game)).events == game.events
    assert len(riichi.review(log, 0).decisions[0]["scores"]) == 3


@pytest.mark.parametrize(
    "keys",
    [
        {"round": 3},
        {"scores": [0, 0, 0, 0]},
        {"hands": ["5m", None, None]},
        {"hands": [None] * 4},
        {"wall": "1m"},
    ],
)
def test_what_three_players_lack_is_refused(keys):
    with pytest.raises(ValueError, match="three"):
        riichi.Game(three_player=True, **keys)


def test_runs_seat_built_in_policies_and_functions():
    summary = riichi.simulate(
        4, seed=1, players=["efficiency", "random", first_legal], three_player=True, results=True
    )
    assert np.shape(summary.places) == (3, 3)
    assert "place_3" not in summary.results
    assert (sum(summary.results[f"score_{seat}"] for seat in range(3)) == 105_000).all()
    assert riichi.arena(first_legal, 6, against=first_legal, seed=1, three_player=True).places == [2, 2, 2]
    with pytest.raises(ValueError, match="multiples of 3"):
        riichi.arena("random", 4, three_player=True)


def test_an_environment_keeps_its_shapes_and_leaves_the_last_seat_empty():
    env = RiichiVectorEnv(6, seat=None, three_player=True, length="round", reward="places")
    observation, info = env.reset(seed=1)
    assert info["seat"].tolist() == [0, 1, 2] * 2
    ended = 0
    while ended < 12:
        assert env.observation_space.contains(observation)
        assert not observation["discards"][:, 3].any()
        assert not observation["unseen"][:, 1:8].any()
        assert (observation["seats"][:, 3] == 3).all()
        observation, reward, over, _, info = env.step(first_legal(observation))
        for index in np.flatnonzero(over):
            assert reward[index] == 2 - info["places"][index, info["seat"][index]]
            assert env.log(index).places == info["places"][index, :3].tolist()
            ended += 1


def test_a_data_set_has_norths_and_no_fourth_hand():
    batch = next(riichi.dataset(games=1, seed=1, three_player=True, hindsight=True))
    assert (batch.action == riichi.KITA).any()
    assert batch.mask[range(len(batch.action)), batch.action].all()
    assert batch.outcome["hands"][:, :2].any(axis=2).all()
    assert not batch.outcome["hands"][:, 2].any()


def test_positions_and_needs():
    position = riichi.Position.describe("19m23467p11678s14z", norths={"east": 2}, three_player=True)
    assert position.advise().advised["type"] == "kita"
    hands = position.sample_hands(20, seed=1)
    assert hands.shape == (20, 2, 34)
    assert not hands[..., 1:8].any()
    assert (hands[..., 30].sum(axis=1) <= 1).all()
    assert len(riichi.needs([45_000, 38_000, 22_000], 1, three_player=True)["draws"]) == 8
