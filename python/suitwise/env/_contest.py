"""The contest game's environments."""

from __future__ import annotations

from typing import Literal

from gymnasium.vector import AutoresetMode

from .. import _native, _observations, _policies
from .._arguments import positive, text
from .._games import Log, seated
from .._policies import Policies
from ._single import BaseEnv
from ._vector import BaseVectorEnv, Info, Observation, dict_space

DOUBLE, REVERSE = 34, 35
PASS = 36
"""Discards `PASS` on the next player. One and two more name the two players after that."""
PONG = 39
CHOW_LOW, CHOW_MIDDLE, CHOW_HIGH = 40, 41, 42
"""Claims a run in which the tile on offer is the lowest, the middle or the highest."""
DECLINE = 43
ACTIONS = 44

MOST_ENVS = 1 << 20
SEATS = ("A", "B", "C", "D")


class ContestVectorEnv(BaseVectorEnv):
    """Many games of the contest, stepped in one call.

    The learner has one seat. A step is one of its decisions: a discard, or whether to claim. Wins are always
    taken. The reward is 1 for a win and 0 for any other end.

    After `reset(seed=S)`, environment i plays the games i, i + num_envs, ... of seed S, on the walls that
    `suitwise.play` uses. The rare game that ends before the learner's first decision is skipped.

    `info` holds each `game`'s number. For a game that has ended it also holds the `winner` and the
    `discarder`, as 0 to 3 for A to D or -1 for nobody, and whether an `illegal` action ended it.

    Args:
        num_envs: How many games are in play at once; at most 2^20.
        seat: The learner's seat, `A` to `D`. With `None` it is seat N % 4 in game N.
        against: A policy, or one for each of the other seats from A to D. Each is one of
            `suitwise.POLICIES`, or your own function from a batch of observations to an action for each.
        on_illegal: An action outside the mask can `forfeit` the game, with a reward of -1, or `raise`.
        autoreset_mode: When a game that is over makes way for the next.
        threads: How many threads share a step; 0 is one for each core. The games do not change.
        render_mode: `ansi` or `rgb_array`.
    """

    def __init__(
        self,
        num_envs: int = 1024,
        *,
        seat: str | None = "A",
        against: Policies = "contest",
        on_illegal: Literal["forfeit", "raise"] = "forfeit",
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        threads: int = 1,
        render_mode: str | None = None,
    ) -> None:
        if seat is not None and text("seat", seat, "'A' to 'D', or None").upper() not in SEATS:
            raise ValueError(f"no seat is called {seat!r}; expected one of {', '.join(SEATS)}")
        super().__init__(
            positive("num_envs", num_envs, MOST_ENVS),
            dict_space(_native.CONTEST_FIELDS),
            ACTIONS,
            None if seat is None else SEATS.index(seat.upper()),
            seated(_policies.each("against", against, 3)),
            on_illegal,
            autoreset_mode,
            threads,
            render_mode,
        )

    def log(self, index: int) -> Log:
        """The whole log of the game that has just ended in this environment."""
        return Log(self._log(index))

    def _observation(self, arrays: _observations.Arrays, info: Info) -> Observation:
        return _observations.of_contest(arrays)


class ContestEnv(BaseEnv):
    """One game at a time: a view of a `ContestVectorEnv` of one, which says what the arguments mean."""

    def __init__(
        self,
        *,
        seat: str | None = "A",
        against: Policies = "contest",
        on_illegal: Literal["forfeit", "raise"] = "forfeit",
        render_mode: str | None = None,
    ) -> None:
        super().__init__(
            ContestVectorEnv(
                1,
                seat=seat,
                against=against,
                on_illegal=on_illegal,
                autoreset_mode=AutoresetMode.DISABLED,
                render_mode=render_mode,
            )
        )

    def log(self) -> Log:
        """The whole log of the game that has just ended."""
        return Log(self._vector._log(0))
