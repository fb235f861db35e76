"""Four-player Japanese mahjong: games by hand, simulations and arenas, logs, and data sets.

Seats count from 0, and events are MJAI's. `suitwise.env` has the Gymnasium environments.
"""

from .._observations import riichi_fields as fields
from ._actions import (
    ACTION_NAMES,
    ACTIONS,
    CHOW_HIGH,
    CHOW_LOW,
    CHOW_MIDDLE,
    HELD_COPY,
    KITA,
    KONG,
    NINE_TERMINALS,
    OPEN_KONG,
    PASS,
    PIECES,
    PONG,
    RIICHI,
    RON,
    TSUMO,
    Action,
)
from ._bot import Bot
from ._dataset import Batch, dataset
from ._game import Game
from ._leaks import Leaks, leaks
from ._log import Log, Verdict
from ._position import Advice, Position, by_position, needs
from ._reading import read, read_all
from ._review import Review, review
from ._runs import arena, play, simulate
from ._settings import POLICIES, rules
from ._stats import Stats, stats
from ._summaries import ArenaSummary, Summary

__all__ = [
    "ACTIONS",
    "ACTION_NAMES",
    "CHOW_HIGH",
    "CHOW_LOW",
    "CHOW_MIDDLE",
    "HELD_COPY",
    "KITA",
    "KONG",
    "NINE_TERMINALS",
    "OPEN_KONG",
    "PASS",
    "PIECES",
    "POLICIES",
    "PONG",
    "RIICHI",
    "RON",
    "TSUMO",
    "Action",
    "Advice",
    "ArenaSummary",
    "Batch",
    "Bot",
    "Game",
    "Leaks",
    "Log",
    "Position",
    "Review",
    "Stats",
    "Summary",
    "Verdict",
    "arena",
    "by_position",
    "dataset",
    "fields",
    "leaks",
    "needs",
    "play",
    "read",
    "read_all",
    "review",
    "rules",
    "simulate",
    "stats",
]
