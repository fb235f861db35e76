"""Both games for reinforcement learning, in Gymnasium's conventions. Needs the `env` extra.

In the contest, actions 0 to 33 discard that one of `suitwise.TILES`, and the constants here name the rest.
Riichi's actions are named in `suitwise.riichi`.
"""

try:
    import gymnasium
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "suitwise.env needs Gymnasium: pip install gymnasium", name=error.name
    ) from error

from ._contest import (
    ACTIONS,
    CHOW_HIGH,
    CHOW_LOW,
    CHOW_MIDDLE,
    DECLINE,
    DOUBLE,
    PASS,
    PONG,
    REVERSE,
    ContestEnv,
    ContestVectorEnv,
)
from ._contest import MOST_ENVS as MOST_ENVS
from ._riichi import RiichiEnv, RiichiVectorEnv
from ._vector import Flags as Flags
from ._vector import Info as Info
from ._vector import Observation as Observation

__all__ = [
    "ACTIONS",
    "CHOW_HIGH",
    "CHOW_LOW",
    "CHOW_MIDDLE",
    "DECLINE",
    "DOUBLE",
    "PASS",
    "PONG",
    "REVERSE",
    "ContestEnv",
    "ContestVectorEnv",
    "RiichiEnv",
    "RiichiVectorEnv",
]

gymnasium.register(
    "suitwise/Contest-v0",
    entry_point="suitwise.env:ContestEnv",
    vector_entry_point="suitwise.env:ContestVectorEnv",
)
gymnasium.register(
    "suitwise/Riichi-v0",
    entry_point="suitwise.env:RiichiEnv",
    vector_entry_point="suitwise.env:RiichiVectorEnv",
)
