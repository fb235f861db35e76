"""Decisions to learn from, streamed from logs or from games that are played on the spot."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

from .. import _native
from .._arguments import flag, positive, text
from .._observations import RIICHI_WIDTH, riichi_fields
from .._policies import Policies
from .._running import game_range, pick_seed, threads_for
from ._actions import ACTIONS
from ._log import Log
from ._reading import Skipper, Sources, each_log
from ._runs import _Run
from ._settings import Rules, at_table, game_rules, seat_number

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

LARGEST_BATCH = 1 << 22
# Enough for the threads to share, and a few megabytes of events.
GAMES_AT_A_TIME = 64


class Batch(NamedTuple):
    """Decisions in the order of play, a row for each.

    Attributes:
        observation: What the seat saw, as an environment gives it.
        mask: For each action, whether it was legal.
        action: The number of the action that the seat took.
        outcome: Columns for the seat: the `points` that it gained over the round, and its final `score`,
            `place` and `result`; all 0 where a log breaks off too soon. `game`, `deal` and `seat` place
            the decision. With `hindsight` it also has, for the next three seats in turn, their concealed
            `hands` and their `waits` by kind, and whether they are `ready`; all -1 for a hidden hand.
    """

    observation: Any
    mask: NDArray[np.bool_]
    action: NDArray[np.int64]
    outcome: dict[str, NDArray[Any]]

    def to_dict(self) -> dict[str, Any]:
        """The four fields by name."""
        return self._asdict()


def dataset(
    logs: Sources | None = None,
    *,
    games: int | None = None,
    players: Policies = "efficiency",
    seed: int | None = None,
    first_game: int = 0,
    rules: Rules | None = None,
    length: str | None = None,
    three_player: bool = False,
    threads: int = 0,
    seats: int | Iterable[int] = (0, 1, 2, 3),
    player: str | None = None,
    hindsight: bool = False,
    batch_size: int = 4096,
    flat: bool = False,
    keep_going: bool = False,
) -> Iterator[Batch]:
    """Batches of the decisions in `logs`, or in so many `games` between `players`. Memory stays flat.

    >>> batch = next(dataset(games=1, seed=1, batch_size=100))
    >>> batch.observation["hand"].shape, bool(batch.mask[range(100), batch.action].all())
    ((100, 34), True)

    Args:
        logs: Whatever `read_all` takes. `outcome["game"]` counts its games from 0.
        games, players, seed, first_game, length, three_player, threads: In place of logs, as for `simulate`.
        rules: As for `simulate`. For logs, as for `read`.
        seats: The seats whose decisions are wanted.
        player: If given, only the decisions of the player with this name.
        hindsight: Whether the outcome also has what the seat could not see.
        batch_size: The rows in each batch but the last.
        flat: Whether observations are one array, and not a dictionary.
        keep_going: Whether a log with a fault is skipped with a warning. Otherwise it is a `ValueError`.
    """
    chosen = {seat_number("seats", seat) for seat in (seats if isinstance(seats, Iterable) else [seats])}
    size, flat = positive("batch_size", batch_size, LARGEST_BATCH), flag("flat", flat)
    skipper = Skipper(keep_going)
    if (logs is None) == (games is None):
        raise TypeError("dataset needs either logs or a number of games")
    numbered: Iterator[tuple[int, Log]]
    if logs is None:
        names = game_rules(rules or "tenhou", length, three_player)
        run = _Run(
            pick_seed(seed),
            names,
            {},
            seats=at_table(players, names, flat),
            threads=threads_for(threads, None),
        )
        first, end = game_range(games, first_game)
        # A run of no games refuses bad settings now, and not at the first batch.
        _native.riichi_play(run, (first, first))
        numbered = _played(run, first, end)
    elif (players, seed, first_game, length or "hanchan") != ("efficiency", None, 0, "hanchan"):
        raise TypeError("logs do not go together with players, seed, first_game or length")
    else:
        numbered = enumerate(each_log(logs, rules, skipper))
    name = None if player is None else text("player", player, "a player's name")

    def wanted(log: Log) -> list[bool]:
        seated = [seat in chosen and name in (None, own) for seat, own in enumerate(log.players)]
        return [*seated, False][:4]

    return _batches(numbered, wanted, size, flat, flag("hindsight", hindsight), skipper)


def _played(run: _Run, first: int, end: int) -> Iterator[tuple[int, Log]]:
    for start in range(first, end, GAMES_AT_A_TIME):
        for game, log in enumerate(
            _native.riichi_play(run, (start, min(start + GAMES_AT_A_TIME, end))), start
        ):
            yield game, Log(log, run.seed, game)


def _batches(
    logs: Iterator[tuple[int, Log]],
    wanted: Callable[[Log], list[bool]],
    size: int,
    flat: bool,
    hindsight: bool,
    skipper: Skipper,
) -> Iterator[Batch]:
    import numpy as np

    def batch(pieces: list[list[NDArray[Any]]]) -> Batch:
        rows, actions, outcomes, games, *truths = (
            np.concatenate(parts) for parts in zip(*pieces, strict=True)
        )
        columns = dict(zip(_native.RIICHI_OUTCOMES, outcomes.T.astype(np.int64, order="C"), strict=True))
        for hands, waits in (truth.transpose(2, 0, 1, 3) for truth in truths):
            columns |= {"hands": hands, "waits": waits, "ready": waits.max(axis=2)}
        observation = rows if flat else riichi_fields(rows)
        return Batch(
            observation, rows[:, :ACTIONS].astype(bool), actions.astype(np.int64), {"game": games} | columns
        )

    pieces: list[list[NDArray[Any]]] = []
    room = size
    for game, log in logs:
        try:
            rows, actions, outcomes, truths = _native.samples_of_log(log._log, wanted(log), hindsight)
        except ValueError as error:
            skipper.skip_fault(log, game, error)
            continue
        outcomes = outcomes.reshape(-1, len(_native.RIICHI_OUTCOMES))
        left: list[NDArray[Any]] = [
            rows.reshape(-1, RIICHI_WIDTH),
            actions,
            outcomes,
            np.full(len(actions), game),
            *([truths.reshape(-1, 3, 2, 34)] if hindsight else []),
        ]
        while len(left[0]) >= room:
            yield batch([*pieces, [part[:room] for part in left]])
            pieces, left, room = [], [part[room:] for part in left], size
        pieces.append(left)
        room -= len(left[0])
    if room < size:
        yield batch(pieces)
