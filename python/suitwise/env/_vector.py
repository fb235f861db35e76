"""Gymnasium's conventions for many games at once, whichever game they are."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, TypeAlias

import numpy as np
from gymnasium import Space, spaces
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from .. import _native
from .._arguments import LAST, one_of, text
from .._observations import Arrays
from .._policies import Seats

Observation: TypeAlias = dict[str, NDArray[np.int8]]
Info: TypeAlias = dict[str, Any]
Flags: TypeAlias = NDArray[np.bool_]
Rewards: TypeAlias = NDArray[np.float32]

RENDERING = {"render_modes": ["ansi", "rgb_array"], "render_fps": 1}


def dict_space(fields: Iterable[_native._Field]) -> spaces.Dict:
    return spaces.Dict(
        [(name, spaces.Box(low, high, tuple(shape), np.int8)) for name, shape, low, high in fields]
    )


def _seed_of_walls(name: str, seed: object) -> int:
    """Gymnasium's own seeds have 128 bits. Such a seed picks one of the walls' seeds, always the same."""
    if isinstance(seed, int) and seed > LAST:
        return int(np.random.default_rng(seed).integers(10**12))
    return _native.whole(name, seed, LAST)


class BaseVectorEnv(VectorEnv[Any, ArrayLike, NDArray[Any]]):
    """A game's subclass gives the spaces, and reads the engine's arrays."""

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, **RENDERING}  # noqa: RUF012

    def __init__(
        self,
        num_envs: int,
        observation_space: Space[Any],
        actions: int,
        seat: int | None,
        against: Seats,
        on_illegal: str,
        autoreset_mode: AutoresetMode | str,
        threads: int,
        render_mode: str | None,
        riichi_origin: object = None,
        riichi_rewards: list[float] | None = None,
    ) -> None:
        self.num_envs = num_envs
        self.render_mode = one_of("render_mode", render_mode, ("ansi", "rgb_array", None))
        if not isinstance(autoreset_mode, AutoresetMode):
            one_of("autoreset_mode", autoreset_mode, [mode.value for mode in AutoresetMode])
        self.metadata = {**self.metadata, "autoreset_mode": AutoresetMode(autoreset_mode)}
        self.single_observation_space = observation_space
        self.single_action_space = spaces.Discrete(actions)
        self.observation_space = batch_space(observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._strict = one_of("on_illegal", on_illegal, ("forfeit", "raise")) == "raise"
        self._against = against
        self._settings = seat, against.occupants, threads, riichi_origin, riichi_rewards
        self._games = _native.Games(*self._settings)
        # For each place: its seed, its first game's number after `first_game`, and its stride.
        self._streams: NDArray[np.uint64] | None = None
        self._over = np.zeros(num_envs, bool)

    def _observation(self, arrays: Arrays, info: Info) -> Any:
        """The observation that the engine's arrays hold. It may add to the info."""
        raise NotImplementedError

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Any, Info]:
        """Starts the games of a seed; without one, deals each environment's next game.

        With a list of seeds, each environment plays the games 0, 1, ... of its own, as a single one does.
        The options are `first_game`, the number to start from, and `reset_mask`, which resets only the
        environments where it is true.
        """
        options = dict(options or {})
        first_game, chosen = options.pop("first_game", None), options.pop("reset_mask", None)
        if options:
            raise ValueError(f"unknown option {next(iter(options))!r}; expected first_game or reset_mask")
        first = _native.whole("first_game", 0 if first_game is None else first_game, LAST)
        chosen = np.ones(self.num_envs, bool) if chosen is None else self._one_each("reset_mask", chosen, "b")
        if self._streams is None and not chosen.all():
            raise ResetNeeded("call reset without a reset_mask first")

        starts = self._reseed(seed, chosen)
        if first_game is not None and self._streams is not None:
            starts = self._streams.copy()
        starts[:, 1] += np.uint64(first)
        observation, _, _, info = self._unpack(self._games.deal(self._against.own, chosen, starts.ravel()))
        return observation, info

    def _reseed(self, seed: Any, chosen: Flags) -> NDArray[np.uint64]:
        """The stream of each place that starts anew, and zeros for the others."""
        fresh = np.zeros((self.num_envs, 3), np.uint64)
        if isinstance(seed, list | tuple | range) or np.ndim(seed) == 1:
            if len(seed) != self.num_envs:
                raise ValueError(f"{len(seed)} seeds; expected one for each of {self.num_envs} environments")
            for place in np.flatnonzero(chosen):
                if seed[place] is not None:
                    fresh[place] = _seed_of_walls(f"seed[{place}]", seed[place]), 0, 1
            if given := fresh[fresh[:, 2] > 0, 0].tolist():
                self.np_random = np.random.default_rng(given)
            if len(given) == self.num_envs:
                self._np_random_seed = tuple(given)  # type: ignore[assignment]
        elif seed is not None:
            fresh[chosen] = self._shared(_seed_of_walls("seed", seed))[chosen]
            super().reset(seed=int(seed))

        if self._streams is None:
            if (unseeded := fresh[:, 2] == 0).any():
                # With a generator that the user set, Gymnasium knows no seed.
                known = self.np_random_seed
                picked = (
                    int(self.np_random.integers(10**12)) if known == -1 else _seed_of_walls("seed", known)
                )
                fresh[unseeded] = self._shared(picked)[unseeded]
            self._streams = fresh.copy()
        self._streams = np.where(fresh[:, 2:] > 0, fresh, self._streams)
        return fresh

    def _shared(self, seed: int) -> NDArray[np.uint64]:
        """The streams that deal one seed's games among all the places."""
        streams = np.empty((self.num_envs, 3), np.uint64)
        streams[:, 0], streams[:, 1], streams[:, 2] = seed, np.arange(self.num_envs), self.num_envs
        return streams

    def step(self, actions: ArrayLike) -> tuple[Any, Rewards, Flags, Flags, Info]:
        """Takes an action in each game, and plays on to the learner's next decision or to the end."""
        games, mode, own = self._started(), self.metadata["autoreset_mode"], self._against.own
        if mode is AutoresetMode.DISABLED and self._over.any():
            raise ResetNeeded(f"the game in environment {self._over.argmax()} is over; reset it first")
        numbers = self._one_each("actions", actions, "iu")
        observation, rewards, over, info = self._unpack(games.step(own, numbers, self._strict))
        if mode is AutoresetMode.SAME_STEP and over.any():
            last = np.full(self.num_envs, None, object)
            for place in np.flatnonzero(over).tolist():
                last[place] = row_of(observation, place, copy=True)
            final: Info = {"final_obs": last, "_final_obs": over.copy(), "_final_info": over.copy()}
            final["final_info"] = {
                key: values & over if key[0] == "_" else values for key, values in info.items()
            }
            observation, _, _, fresh = self._unpack(games.deal(own, over, None))
            info = fresh | {key: info[key] for key in ("rewards",) if key in info} | final
        return observation, rewards, over, np.zeros(self.num_envs, bool), info

    def action_masks(self) -> Flags:
        """For each game and action, whether it is legal. sb3-contrib's MaskablePPO calls this."""
        return self._started().masks().reshape(self.num_envs, -1)

    def ask(self, policy: str) -> NDArray[np.int64]:
        """The action that a built-in policy would take in each game."""
        return self._started().ask(text("policy", policy, "a built-in policy's name"))

    def sample(self) -> NDArray[np.int64]:
        """For each game one of its legal actions, all equally likely, drawn from `np_random`."""
        return self._started().sample(self.np_random.random(self.num_envs))

    def render(self) -> tuple[Any, ...] | None:
        """Each table as the learner sees it: in words for `ansi`, and as an image for `rgb_array`."""
        if self.render_mode is None:
            return None
        games, places = self._started(), range(self.num_envs)
        if self.render_mode == "ansi":
            return tuple(map(games.describe, places))
        from ._picture import picture  # Only this needs Pillow.

        return tuple(picture(games.lines(place)) for place in places)

    def __getstate__(self) -> Info:
        return self.__dict__ | {"_games": (_native.VERSION, self._games.save())}

    def __setstate__(self, state: Info) -> None:
        version, saved = state["_games"]
        # The games are played again from their moves, and a policy may play differently in another release.
        if version != _native.VERSION:
            raise ValueError(
                f"this environment was saved by suitwise {version}, and this is {_native.VERSION}"
            )
        self.__dict__.update(state)
        self._games = _native.Games(*self._settings)
        self._games.restore(*saved)

    def _log(self, index: int) -> Any:
        if isinstance(index, int | np.integer) and index < 0:
            raise IndexError(f"there is no environment {index}")
        place = _native.whole("index", index, LAST)
        if (log := self._started().log(place, ["learner", *self._against.names])) is None:
            raise ValueError(f"the game in environment {index} has not been played to its end")
        return log

    def _started(self) -> _native.Games:
        if not self._games.is_ready():
            raise ResetNeeded(
                "call reset first" if self._streams is None else "an opponent failed; call reset"
            )
        return self._games

    def _one_each(self, name: str, values: ArrayLike, kinds: str) -> NDArray[Any]:
        array = np.asarray(values)
        if array.dtype.kind not in kinds:
            raise TypeError(f"{name} must be {'booleans' if kinds == 'b' else 'integers'}, not {array.dtype}")
        if array.shape != (self.num_envs,):
            raise ValueError(f"{name} of shape {array.shape}; expected ({self.num_envs},)")
        return array.astype(bool if kinds == "b" else np.int64)

    def _unpack(self, observed: _native._Observed) -> tuple[Any, Rewards, Flags, Info]:
        arrays, rewards, over, info = observed
        self._over = over.copy()
        return self._observation(arrays, info), rewards, over, info


def row_of(observations: Any, place: int, copy: bool = False) -> Any:
    """One game's observation. A copy does not keep the whole batch alive."""
    if isinstance(observations, dict):
        return {name: row_of(field, place, copy) for name, field in observations.items()}
    return observations[place].copy() if copy else observations[place]
