"""Riichi's environments."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any, Literal

import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode

from .. import _native, _observations, _policies
from .._arguments import flag, one_of, positive, wrong_type
from .._hand import Names
from .._policies import Policies
from ..riichi import ACTIONS, Log, Position
from ..riichi._settings import Rules, game_rules, given_hands, seat_number, seated, table_size
from ._single import BaseEnv
from ._vector import BaseVectorEnv, Info, dict_space

MOST_ENVS = 1 << 17
PLACES = {4: (1, 1 / 3, -1 / 3, -1), 3: (1, 0, -1)}


def _flat_space() -> spaces.Box:
    cells = [math.prod(shape) for _, shape, _, _ in _native.RIICHI_FIELDS]
    low, high = np.repeat([field[2:] for field in _native.RIICHI_FIELDS], cells, axis=0).astype(np.int8).T
    return spaces.Box(low, high, dtype=np.int8)


def _by_place(reward: Any, seats: int) -> list[float] | None:
    """The rewards from first place to last; `None` for points."""
    if isinstance(reward, str):
        if one_of("reward", reward, ("points", "places")) == "points":
            return None
        reward = PLACES[seats]
    values = np.asarray(reward)
    if values.dtype.kind not in "iuf" or values.shape != (seats,):
        raise wrong_type("reward", reward, f"'points', 'places', or {seats} numbers from first place to last")
    return [*map(float, values), 0.0][:4]


class RiichiVectorEnv(BaseVectorEnv):
    """Many games of riichi, stepped in one call. `suitwise.riichi` names the actions.

    A step is one decision of the learner's. After `reset(seed=S)`, environment i plays the games i,
    i + num_envs, ... of seed S, on the walls that `suitwise.riichi.play` uses.

    `info` holds each `game`'s number, the `seat` that is to act, and by seat the `scores` and the step's
    `rewards`. For a game that has ended it also holds the `places`, the `results` with uma, and whether an
    `illegal` action ended it.

    Args:
        num_envs: How many games are in play at once; at most 2^17.
        seat: The learner's seat, 0 to 3. With `None` it is seat N % 4 in game N. With `"all"` the learner
            decides for all four, and a step's reward is that of the seat that acted.
        against: A policy, or one for each of the other seats; `efficiency` by default. Each is one of
            `suitwise.riichi.POLICIES`, or your own function from a batch of observations to their actions.
        rules: A preset's name, a file of rules, or such a file's keys as a dictionary.
        length: An episode is a `hanchan`, an `east` game or one `round`.
        three_player: Whether three play. The shapes stay: the empty seat comes last on each axis of seats.
        start: Each episode begins with a sample of this `Position`, under its rules and with the learner
            in its seat, or with these four hands, as `Game` takes them.
        reward: `points` are paid as the score changes, in thousands. `places` are 1, 1/3, -1/3 and -1 at the
            end, or give four numbers of your own.
        flat: Whether an observation is one array, and not a dictionary. `info` then has the `action_mask`.
        on_illegal: An action outside the mask can `raise`, or `forfeit` the game with all the seat's points
            and last place.
        autoreset_mode: When a game that is over makes way for the next.
        threads: How many threads share a step; 0 is one for each core. The games do not change.
        render_mode: `ansi` or `rgb_array`.
    """

    def __init__(
        self,
        num_envs: int = 1024,
        *,
        seat: int | Literal["all"] | None = 0,
        against: Policies | None = None,
        rules: Rules = "tenhou",
        length: str | None = None,
        three_player: bool = False,
        start: Position | Sequence[Names | None] | None = None,
        reward: Literal["points", "places"] | Sequence[float] = "points",
        flat: bool = False,
        on_illegal: Literal["forfeit", "raise"] = "forfeit",
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        threads: int = 1,
        render_mode: str | None = None,
    ) -> None:
        origin: Any = game_rules(rules, length, three_player)
        seats = start._position.seats() if isinstance(start, Position) else table_size(origin)
        if isinstance(start, Position):
            if (rules, length, three_player) != ("tenhou", None, False) or seat not in (0, "all", start.seat):
                raise TypeError("a position has its own rules, length and seat")
            if not start.legal_actions:
                raise ValueError(f"start: seat {start.seat} has nothing to decide there")
            origin, seat = start, "all" if seat == "all" else start.seat
        elif start is not None:
            origin = origin, given_hands(start)
        if isinstance(seat, str):
            if seat != "all":
                raise ValueError(f"seat is {seat!r}; expected 0 to 3, None or 'all'")
            if against is not None:
                raise TypeError("against does not go with seat='all', which leaves no seat for an opponent")
            learner, opponents = None, []
        else:
            learner = None if seat is None else seat_number("seat", seat, seats)
            opponents = _policies.each("against", "efficiency" if against is None else against, seats - 1)
        self._flat = flag("flat", flat)
        super().__init__(
            positive("num_envs", num_envs, MOST_ENVS),
            _flat_space() if flat else dict_space(_native.RIICHI_FIELDS),
            ACTIONS,
            learner,
            seated(opponents, flat),
            on_illegal,
            autoreset_mode,
            threads,
            render_mode,
            origin,
            _by_place(reward, seats),
        )

    def log(self, index: int) -> Log:
        """The whole log of the game that has just ended in this environment."""
        return Log(*self._log(index))

    def _observation(self, arrays: _observations.Arrays, info: Info) -> Any:
        if not self._flat:
            return _observations.of_riichi(arrays)
        info["action_mask"], info["_action_mask"] = self.action_masks(), np.ones(self.num_envs, bool)
        return _observations.of_flat_riichi(arrays)


class RiichiEnv(BaseEnv):
    """One game at a time: a view of a `RiichiVectorEnv` of one, which says what the arguments mean."""

    def __init__(
        self,
        *,
        seat: int | Literal["all"] | None = 0,
        against: Policies | None = None,
        rules: Rules = "tenhou",
        length: str | None = None,
        three_player: bool = False,
        start: Position | Sequence[Names | None] | None = None,
        reward: Literal["points", "places"] | Sequence[float] = "points",
        flat: bool = False,
        on_illegal: Literal["forfeit", "raise"] = "forfeit",
        render_mode: str | None = None,
    ) -> None:
        super().__init__(
            RiichiVectorEnv(
                1,
                seat=seat,
                against=against,
                rules=rules,
                length=length,
                three_player=three_player,
                start=start,
                reward=reward,
                flat=flat,
                on_illegal=on_illegal,
                autoreset_mode=AutoresetMode.DISABLED,
                render_mode=render_mode,
            )
        )

    def log(self) -> Log:
        """The whole log of the game that has just ended."""
        return Log(*self._vector._log(0))
