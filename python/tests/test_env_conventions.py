"""What Gymnasium and the libraries around it expect of an environment, in both games."""

import copy
import pickle
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np
import pytest
from gymnasium.vector import AutoresetMode, SyncVectorEnv

from suitwise import _native

GAMES = ["suitwise.env:suitwise/Contest-v0", "suitwise.env:suitwise/Riichi-v0"]
pytestmark = pytest.mark.parametrize("name", GAMES)


def single(name: str, **settings: Any) -> Any:
    return gymnasium.make(name, **settings).unwrapped


def vector(name: str, count: int = 3, **settings: Any) -> Any:
    return gymnasium.make_vec(name, count, **settings)


def play_on(env: Any, steps: int) -> list[Any]:
    """A single environment is reset after each game."""
    results = []
    for _ in range(steps):
        results.append(env.step(env.sample()))
        if results[-1][2] is True:
            results.append(env.reset())
    return results


@pytest.mark.parametrize("make", [single, vector])
def test_the_seed_of_an_unseeded_reset_brings_its_games_back(name: str, make: Callable[..., Any]) -> None:
    env = make(name)
    first = env.reset()
    seed = env.np_random_seed
    assert seed >= 2**64
    np.testing.assert_equal(env.reset(seed=seed), first)
    np.testing.assert_equal(make(name).reset(seed=seed), first)
    assert env.np_random_seed == seed
    np.testing.assert_equal(env.reset(seed=np.int64(7)), env.reset(seed=7))

    env, other = make(name), make(name)
    env.np_random, other.np_random = np.random.default_rng(1), np.random.default_rng(1)
    np.testing.assert_equal(env.reset(), other.reset())


@pytest.mark.parametrize("make", [single, vector])
@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_plays_on_alike(name: str, make: Callable[..., Any], clone: Callable[[Any], Any]) -> None:
    env = clone(make(name, against="random"))
    env.reset(seed=1)
    for steps in (0, 7, 60):
        twin = clone(env)
        np.testing.assert_equal(play_on(twin, steps + 30), play_on(env, steps + 30))
    wrapped = gymnasium.make(name)
    wrapped.reset(seed=2)
    action = wrapped.unwrapped.sample()
    np.testing.assert_equal(clone(wrapped).step(action), wrapped.step(action))


def test_a_forfeit_survives_a_copy(name: str) -> None:
    env = vector(name, 1)
    env.reset(seed=1)
    assert env.step(env.action_masks().argmin(axis=1))[2].all()
    np.testing.assert_equal(copy.deepcopy(env).step([0]), env.step([0]))


def test_another_releases_pickle_is_refused(name: str, monkeypatch: pytest.MonkeyPatch) -> None:
    saved = pickle.dumps(vector(name))
    monkeypatch.setattr(_native, "VERSION", "9.9.9")
    with pytest.raises(ValueError, match=r"this is 9\.9\.9"):
        pickle.loads(saved)


def test_seeds_and_masks_are_those_of_gymnasiums_own_vector(name: str) -> None:
    mode = {"autoreset_mode": AutoresetMode.DISABLED}
    own, theirs = vector(name, **mode), SyncVectorEnv([lambda: single(name)] * 3, **mode)
    for seeds, mask in (
        ([5, 5, 2**70], None),
        (None, [True, False, True]),
        ([None, 8, None], None),
        ([1, 2, 3], [False, False, True]),
        (None, None),
    ):
        found, expected = (
            env.reset(seed=seeds, options=mask and {"reset_mask": np.array(mask)})[0] for env in (own, theirs)
        )
        np.testing.assert_equal(dict(found), dict(expected))
        actions = own.sample()
        np.testing.assert_equal(own.step(actions)[:4], theirs.step(actions)[:4])
    first = own.reset(seed=np.array([4, 5, 6]))
    np.testing.assert_equal(own.reset(seed=own.np_random_seed), first)
    with pytest.raises(ValueError, match="2 seeds; expected one for each of 3"):
        own.reset(seed=[1, 2])
    with pytest.raises(ValueError, match=r"seed\[1\] is -1"):
        own.reset(seed=[1, -1, 2])


def test_a_seed_with_a_mask_starts_the_chosen_as_a_whole_reset_would(name: str) -> None:
    env, mask = vector(name), np.array([False, True, False])
    new, old = env.reset(seed=9)[0], env.reset(seed=1)[0]
    mixed = env.reset(seed=9, options={"reset_mask": mask})[0]
    np.testing.assert_equal(mixed["hand"], np.where(mask[:, None], new["hand"], old["hand"]))


def test_action_masks(name: str) -> None:
    for env in (single(name), vector(name)):
        observation, _ = env.reset(seed=1)
        assert env.action_masks().dtype == bool
        assert np.array_equal(env.action_masks(), observation["action_mask"])


def test_frames_have_one_size_and_follow_the_game(name: str) -> None:
    env = single(name, render_mode="rgb_array")
    env.reset(seed=1)
    frames = []
    for _ in range(12):
        play_on(env, 1)
        frames.append(env.render())
    assert {(frame.shape, frame.dtype.name) for frame in frames} == {((*frames[0].shape[:2], 3), "uint8")}
    assert len({frame.tobytes() for frame in frames}) > 6
    many = vector(name, render_mode="rgb_array")
    many.reset(seed=1)
    env.reset(seed=1)
    assert np.array_equal(many.render()[0], env.render())


@pytest.mark.parametrize(
    ("settings", "error", "message"),
    [
        ({"seat": 1.5}, (TypeError, ValueError), "seat"),
        ({"against": 3}, TypeError, "against: expected a policy's name"),
        ({"against": {"random", "efficiency"}}, TypeError, "against: expected policies in the order"),
        ({"threads": "all"}, TypeError, "threads: expected a whole number"),
        ({"on_illegal": True}, ValueError, "on_illegal is True"),
        ({"autoreset_mode": "never"}, ValueError, "autoreset_mode is 'never'"),
    ],
)
def test_messages_name_the_argument(name: str, settings: dict[str, Any], error: Any, message: str) -> None:
    with pytest.raises(error, match=message):
        vector(name, **settings)
