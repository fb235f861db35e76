"""The exact totals of many games. Fields are the keys of `simulate --json` and `arena --json`."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from typing import TYPE_CHECKING, Any, TypeVar, overload

from . import _native
from ._arguments import wrong_type

if TYPE_CHECKING:
    from numpy.typing import NDArray
    from typing_extensions import Self


@dataclass(frozen=True)
class Totals:
    """What the summaries of both games have."""

    format: str = field(repr=False)
    version: int = field(repr=False)
    games: int
    ranges: list[dict[str, int]] = field(repr=False)
    partial: bool = field(repr=False)
    next_game: int | None = field(repr=False)

    def __init_subclass__(cls, format: str | None = None) -> None:
        if format:
            _KINDS[format] = cls

    @classmethod
    def _read(cls, totals: Mapping[str, Any], rows: NDArray[Any] | None = None) -> Self:
        """A summary from the engine's JSON, with its rows of results."""
        summary = cls(**totals)
        if rows is not None:
            summary.__dict__["_rows"] = rows
        return summary

    def _numbered_rows(self) -> tuple[NDArray[Any], NDArray[Any]]:
        """The games' numbers, and the engine's figures of all of them."""
        import numpy as np

        if "_rows" not in self.__dict__:
            raise AttributeError("this summary has no results: run with results=True")
        first = self.ranges[0]["first_game"] if self.ranges else 0
        number = np.int64 if first + self.games < 2**63 else np.uint64
        return np.arange(self.games, dtype=number) + number(first), self.__dict__["_rows"]

    def to_dict(self) -> dict[str, Any]:
        """The command's JSON, which `merge` reads here and on the command line."""
        return {field.name: getattr(self, field.name) for field in fields(self)}


_KINDS: dict[str, type[Totals]] = {}


@dataclass(frozen=True)
class _ContestTotals(Totals):
    @property
    def results(self) -> dict[str, NDArray[Any]]:
        """A column for each of `game`, `outcome`, `winner`, `discarder`, `turns`, `chows` and `pongs`.

        They are those of the command's `--results`, and go straight into a pandas or Polars `DataFrame`.
        A game without a winner or a discarder has an empty string there.
        """
        import numpy as np

        games, rows = self._numbered_rows()
        outcome, winner, discarder, turns, chows, pongs = rows.reshape(-1, 6).T
        seats = np.array([*"ABCD", ""])
        return {
            "game": games,
            "outcome": np.array(["self_drawn", "ron", "draw"])[outcome],
            "winner": seats[winner],
            "discarder": seats[discarder],
            "turns": turns.astype(np.int16),
            "chows": chows.astype(np.int16),
            "pongs": pongs.astype(np.int16),
        }


@dataclass(frozen=True)
class Summary(_ContestTotals, format="suitwise-simulation"):
    """The totals of a simulation.

    Attributes:
        wins: The games won by seats A to D.
        turns: The turns of all games together. A turn begins with a draw or a claim.
        lengths: At index N, the games that had N turns.
        ranges: The numbers of the games, each range as `first_game` and `games`.
        next_game: For a `partial` run, the `first_game` that goes on with it.
    """

    seed: int | None
    players: list[str]
    wins: list[int]
    draws: int
    ron: int
    self_drawn: int
    chows: int
    pongs: int
    turns: int
    lengths: list[int] = field(repr=False)


@dataclass(frozen=True)
class ArenaSummary(_ContestTotals, format="suitwise-arena"):
    """The totals of an arena, from the challenger's side.

    Rates are fractions of all games. Their 95 % intervals are computed over walls, since the four games of
    one wall are not independent.

    Attributes:
        ci95: The interval of `win_rate`.
        lead: The win rate less the average opponent's. It is real if `lead_ci95` leaves out 0.
        walls: How many walls gave each number of wins, deal-ins and draws.
    """

    seed: int
    challenger: str
    against: str
    wins: int
    deal_ins: int
    draws: int
    win_rate: float
    ci95: list[float]
    deal_in_rate: float = field(repr=False)
    deal_in_ci95: list[float] = field(repr=False)
    draw_rate: float = field(repr=False)
    draw_ci95: list[float] = field(repr=False)
    lead: float = field(repr=False)
    lead_ci95: list[float] = field(repr=False)
    walls: list[dict[str, int]] = field(repr=False)


S = TypeVar("S", bound=Totals)


@overload
def merge(summaries: Iterable[S]) -> S: ...
@overload
def merge(summaries: Iterable[Mapping[str, Any]]) -> Any: ...
def merge(summaries: Iterable[Totals | Mapping[str, Any]]) -> Totals:
    """One summary from those of shards, each as an object or as parsed JSON. It has no `results`.

    Raises:
        ValueError: Shards overlap, differ in seed or players, or hold totals that do not add up.
    """
    if not isinstance(summaries, Iterable):
        raise wrong_type("summaries", summaries, "a list of summaries")
    shards = [shard.to_dict() if isinstance(shard, Totals) else shard for shard in summaries]
    if not all(isinstance(shard, Mapping) for shard in shards):
        raise TypeError("merge takes a list of summaries, or of the dictionaries that their JSON gives")
    totals = json.loads(_native.merge([json.dumps(dict(shard)) for shard in shards]))
    return _KINDS[totals["format"]]._read(totals)
