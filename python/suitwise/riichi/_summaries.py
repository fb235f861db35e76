"""The exact totals of many games. Fields are the keys of `riichi simulate --json` and `arena --json`."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from .. import _native
from .._summaries import Totals

if TYPE_CHECKING:
    from numpy.typing import NDArray


@dataclass(frozen=True)
class _RiichiTotals(Totals):
    seed: int
    rules: str = field(repr=False)
    length: str = field(repr=False)
    rule_values: dict[str, Any] = field(repr=False)
    policy_versions: list[int | None] = field(repr=False)
    rounds: int
    draws: int = field(repr=False)

    @property
    def results(self) -> dict[str, NDArray[Any]]:
        """The columns of the command's `--results`, which go straight into a pandas or Polars `DataFrame`.

        They are `game`, `rounds` and `draws`, then `place_0` to `place_3`, and likewise each seat's `score`,
        `wins`, `deal_ins`, `riichis`, `calls` and `result`.
        """
        games, rows = self._numbered_rows()
        names = _native.RIICHI_RESULTS["three_player" in self.rule_values]
        columns = rows.reshape(-1, len(names) - 1).T.copy()
        return dict(zip(names, [games, *columns], strict=True))


@dataclass(frozen=True)
class Summary(_RiichiTotals, format="suitwise-riichi-simulation"):
    """The totals of a simulation. Each list is by seat.

    Attributes:
        places: How often the seat came first, second, third and fourth.
        wins, deal_ins, riichis, calls: The rounds in which the seat did so.
        replaced: A bot's illegal answers that were replaced.
        seats: Each seat's rates, intervals and yaku, under the names that an `ArenaSummary` has.
        next_game: For a `partial` run, the `first_game` that goes on with it.
    """

    players: list[str]
    places: list[list[int]]
    wins: list[int]
    deal_ins: list[int]
    riichis: list[int]
    calls: list[int] = field(repr=False)
    replaced: list[int] = field(repr=False)
    seats: list[dict[str, Any]] = field(repr=False)


@dataclass(frozen=True)
class ArenaSummary(_RiichiTotals, format="suitwise-riichi-arena"):
    """The totals of an arena, from the challenger's side.

    Rates are fractions of rounds. The 95 % intervals are computed over sets of walls, since the four games of
    one set are not independent.

    Attributes:
        mean_place: From 1 to 4. The challenger is the better if `ci95` lies below 2.5.
        mean_win, mean_deal_in: In points; `None` if there was none.
        yaku: How many of its wins had each.
        squares: The sums from which the intervals follow.
        opponents: The same figures for the three opponents together.
    """

    challenger: str
    against: str
    mean_place: float
    ci95: list[float]
    places: list[int]
    mean_score: float
    win_rate: float
    deal_in_rate: float
    riichi_rate: float = field(repr=False)
    call_rate: float = field(repr=False)
    score_ci95: list[float] = field(repr=False)
    mean_result: float = field(repr=False)
    result_ci95: list[float] = field(repr=False)
    total_result: int = field(repr=False)
    result_squares: int | None = field(repr=False)
    win_ci95: list[float] = field(repr=False)
    deal_in_ci95: list[float] = field(repr=False)
    riichi_ci95: list[float] = field(repr=False)
    call_ci95: list[float] = field(repr=False)
    mean_win: float | None = field(repr=False)
    mean_deal_in: float | None = field(repr=False)
    aborted: int = field(repr=False)
    total_score: int = field(repr=False)
    wins: int = field(repr=False)
    self_drawn: int = field(repr=False)
    deal_ins: int = field(repr=False)
    riichis: int = field(repr=False)
    calls: int = field(repr=False)
    win_points: int = field(repr=False)
    deal_in_points: int = field(repr=False)
    replaced: int = field(repr=False)
    yaku: dict[str, int] = field(repr=False)
    squares: dict[str, int] = field(repr=False)
    opponents: dict[str, Any] = field(repr=False)
