"""An exact mahjong engine on lookup tables: distances, analysis, scoring and simulated games.

>>> import suitwise
>>> suitwise.distance("123m456p789s1122z")
1
>>> suitwise.waits("123m456p789s1122z")
TileSet('12z')

`suitwise.riichi` has whole games of Japanese mahjong, `suitwise.env` the Gymnasium environments, and
`suitwise.compat` the drop-in modules.
"""

from . import _native, riichi
from ._analysis import Analysis, analyze
from ._chances import Chances, chances, chances_batch
from ._games import POLICIES, Event, Log, play, replay, wall
from ._generated import (
    Block,
    Discard,
    FuItem,
    HelpfulClaim,
    Improvement,
    Offer,
    Outlook,
    Safety,
    Score,
    WaitValue,
    YakuItem,
)
from ._hand import Hand
from ._questions import (
    NOT_HELD,
    after_discards,
    counts,
    distance,
    spare,
    unseen_after_discards,
    useful,
    useful_after_discards,
    waits,
)
from ._records import Payments
from ._runs import arena, simulate
from ._scoring import ScoreError, pay, score
from ._summaries import ArenaSummary, Summary, merge
from ._tiles import TILES, TileSet

__version__ = _native.VERSION

__all__ = [
    "NOT_HELD",
    "POLICIES",
    "TILES",
    "Analysis",
    "ArenaSummary",
    "Block",
    "Chances",
    "Discard",
    "Event",
    "FuItem",
    "Hand",
    "HelpfulClaim",
    "Improvement",
    "Log",
    "Offer",
    "Outlook",
    "Payments",
    "Safety",
    "Score",
    "ScoreError",
    "Summary",
    "TileSet",
    "WaitValue",
    "YakuItem",
    "after_discards",
    "analyze",
    "arena",
    "chances",
    "chances_batch",
    "counts",
    "distance",
    "merge",
    "pay",
    "play",
    "replay",
    "riichi",
    "score",
    "simulate",
    "spare",
    "unseen_after_discards",
    "useful",
    "useful_after_discards",
    "waits",
    "wall",
]
