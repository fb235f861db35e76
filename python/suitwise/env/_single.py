"""Gymnasium's conventions for one game at a time, whichever game it is."""

from __future__ import annotations

from typing import Any

import gymnasium
import numpy as np

from ._vector import RENDERING, BaseVectorEnv, Flags, Info, row_of


class BaseEnv(gymnasium.Env[Any, Any]):
    """A view of a vector environment of one."""

    metadata = dict(RENDERING)  # noqa: RUF012

    def __init__(self, vector: BaseVectorEnv) -> None:
        self._vector = vector
        self.render_mode = vector.render_mode
        self.observation_space = vector.single_observation_space
        self.action_space = vector.single_action_space

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Any, Info]:
        """Starts game 0 of a seed, or the `first_game` of the options; without either, the next game."""
        super().reset(seed=int(seed) if isinstance(seed, np.integer) else seed)
        if self._vector._streams is None and seed is None:
            if self.np_random_seed == -1:
                self._vector.np_random = self.np_random
            else:
                seed = self.np_random_seed
        return _only(*self._vector.reset(seed=seed, options=options))

    def step(self, action: Any) -> tuple[Any, float, bool, bool, Info]:
        """Takes an action, and plays on to the learner's next decision or to the end."""
        actions = self._vector._one_each("action", np.reshape(action, -1), "iu")
        observations, rewards, over, _, infos = self._vector.step(actions)
        observation, info = _only(observations, infos)
        return observation, float(rewards[0]), bool(over[0]), False, info

    def action_masks(self) -> Flags:
        """For each action, whether it is legal. sb3-contrib's MaskablePPO calls this."""
        return self._vector.action_masks().ravel()

    def ask(self, policy: str) -> int:
        """The action that a built-in policy would take."""
        return int(self._vector.ask(policy)[0])

    def sample(self) -> int:
        """One of the legal actions, all equally likely."""
        return int(self._vector.sample()[0])

    def render(self) -> Any:
        """The table as the learner sees it: in words for `ansi`, and as an image for `rgb_array`."""
        tables = self._vector.render()
        return tables and tables[0]


def _only(observations: Any, infos: Info) -> tuple[Any, Info]:
    told = {key: values[0] for key, values in infos.items() if key[0] != "_" and infos[f"_{key}"][0]}
    return row_of(observations, 0), {
        key: value if value.ndim else value.item() for key, value in told.items()
    }
