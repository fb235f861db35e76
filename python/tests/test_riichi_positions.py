"""Positions, their samples and their advice, and games that begin elsewhere than a seed does."""

import copy
import pickle

import numpy as np
import pytest

from suitwise import riichi
from suitwise.env import RiichiEnv

HAND = "23467m2346p11678s"


def played(steps):
    game = riichi.Game(seed=1, length="round")
    for _ in range(steps):
        game.step(game.ask("efficiency"))
    return game


def finished(game):
    while not game.over:
        game.step(game.ask("efficiency"))
    return game


def test_a_sample_looks_the_same_to_its_seat_and_plays_on_to_a_legal_log():
    game = played(30)
    position, seat = riichi.Position(game), game.seat
    sample = position.sample(1)
    assert sample.events_seen_by(seat) == game.events_seen_by(seat)
    assert sample.events != game.events
    assert sample.legal_actions == position.legal_actions == game.legal_actions
    masked = riichi.Position(game.events_seen_by(seat))
    assert masked.sample(1).events == sample.events
    assert masked.advise() == position.advise()

    sample.step(position.advise().advised)
    twins = [copy.copy(sample), pickle.loads(pickle.dumps(sample))]
    assert finished(sample).log().check()
    assert all(finished(twin).events == sample.events for twin in twins)


def test_a_batch_of_hands_is_that_of_the_samples():
    position = riichi.Position.describe(
        HAND, seat=0, riichi="west", turn=8, scores=np.array([1, 2, 3, 4]) * 9000
    )
    hands = position.sample_hands(3, seed=5)
    assert hands[2].tolist() == [list(position.sample(5, 2).hand(seat).counts) for seat in (1, 2, 3)]
    assert position.sample(5).hand(2).distance == 1
    assert position.advise().scores == [
        9000,
        18000,
        27000,
        36000,
    ]
    with pytest.raises(ValueError, match="no log of its own"):
        position.sample(5).log()
    with pytest.raises(ValueError, match="cannot be in riichi"):
        riichi.Position.describe(HAND, riichi=[0], melds={0: "[555z]"})


def test_rollouts_do_not_depend_on_the_threads():
    position = riichi.Position.describe(HAND, rivers={"east": "19m5z3p*"})
    one, two = (position.advise(200, policy="efficiency", threads=threads) for threads in (1, 2))
    outcomes = [option["rollouts"] for option in one.options]
    assert one == two
    assert outcomes[3] is None
    assert max(it["difference"] for it in outcomes[:3]) == 0


def test_a_function_of_positions_that_follows_the_advice_plays_as_expert_does():
    advised = riichi.by_position(lambda position: position.advise().advised)
    own, built_in = (
        riichi.play(seed=2, length="round", players=[policy, "efficiency", "efficiency", "efficiency"])
        for policy in (advised, "expert")
    )
    assert own.events[1:] == built_in.events[1:]
    assert riichi.arena(advised, 4, seed=1, length="round").games == 4


def test_a_game_and_an_environment_start_from_given_hands():
    hands = [None, HAND, ["5z", "5z", "5z"], None]
    game = riichi.Game(seed=1, round=1, hands=hands)
    assert (game.seat, str(game.hand()), game.hand(2).counts[31] >= 3) == (1, HAND, True)
    assert pickle.loads(pickle.dumps(game)).events == game.events
    with pytest.raises(ValueError, match=r"hands: .*5z"):
        riichi.Game(hands=["555z", "55z", None, None])

    env = RiichiEnv(start=[HAND, None, None, None], length="round")
    assert env.reset(seed=1)[0]["hand"].tolist() == list(game.hand().counts)


def test_an_environment_starts_from_a_position_and_pays_what_follows():
    game = played(30)
    env = RiichiEnv(start=riichi.Position(game))
    for seed in (1, 2):
        observation, info = env.reset(seed=seed)
        assert all((observation[key] == value).all() for key, value in game.observation().items())
        env, over, total = pickle.loads(pickle.dumps(env)), False, 0.0
        while not over:
            _, reward, over, _, info = env.step(env.ask("efficiency"))
            total += reward
        assert round(1000 * total) == info["scores"][game.seat] - game.scores[game.seat]
        assert env.log().check()


def test_a_data_set_has_hindsight_and_one_players_decisions():
    game = played(0)
    events = finished(copy.copy(game)).events
    events[0] = events[0] | {"names": ["Ann", "Bo", "Cy", "Di"]}
    (batch,) = riichi.dataset([events], player="Ann", hindsight=True)
    outcome = batch.outcome
    assert set(outcome["seat"]) == {0}
    assert outcome["hands"].shape[1:] == outcome["waits"].shape[1:] == (3, 34)
    assert outcome["hands"][0].tolist() == [list(game.hand(seat).counts) for seat in (1, 2, 3)]
    assert outcome["ready"].any()
    assert (outcome["ready"] == outcome["waits"].any(axis=2)).all()
    (hidden,) = riichi.dataset([finished(game).events_seen_by(0)], hindsight=True)
    assert (hidden.outcome["ready"] == -1).all()
    assert (hidden.action == batch.action).all()


def test_needs_follow_the_scores():
    found = riichi.needs({"west": 31500, "south": 35000, "east": 13500}, "west")
    assert [need["points"] for need in found["needs"]] == [3100, 3600, 3600, 2000]
