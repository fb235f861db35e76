"""What one seat can see at a moment: advice on it, and deals of the tiles that it cannot see."""

from __future__ import annotations

import json
import operator
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import TYPE_CHECKING, Any, TypeAlias

from .. import _native
from .._arguments import LAST, positive, text, wrong_type
from .._hand import Hand
from .._running import pick_seed
from ._actions import Action, Move, number_of
from ._game import Game
from ._log import Log
from ._reading import Source, held_to, read
from ._settings import Rules, game_rules, seat_number

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

SeatName: TypeAlias = "int | str"
"""A seat's number, where seat 0 dealt first, or its wind in this round."""

Scores: TypeAlias = "Sequence[int] | Mapping[Any, int]"

MOST_HANDS = 1 << 22


@dataclass(frozen=True)
class Advice:
    """The keys of `riichi advise --json`. The `options` come best first, and suit a `DataFrame`."""

    seat: int
    wind: str
    round: str
    turn: int
    hand: str
    advised: dict[str, Any]
    draws_left: int = field(repr=False)
    scores: list[int] = field(repr=False)
    dora: list[str] = field(repr=False)
    offered: str | None = field(repr=False)
    options: list[dict[str, Any]] = field(repr=False)
    opponents: list[dict[str, Any]] = field(repr=False)
    dangers: dict[str, float] = field(repr=False)
    assumed: list[str] = field(repr=False)
    assumptions: str = field(repr=False)

    def to_dict(self) -> dict[str, Any]:
        """The command's JSON."""
        return asdict(self)


class Position:
    """All that one seat can see at a moment of a log, and nothing else.

    >>> game = Game(seed=1)
    >>> sample = Position(game.log(), 0).sample(7)
    >>> sample.hand(0) == game.hand(0), sample.hand(1) == game.hand(1)
    (True, False)

    Args:
        log: A `Log`, a `Game`, or whatever `read` takes.
        seat: From 0 to 3; by default the log's own, or the one that must act in a `Game`.
        at: How many of the log's events have happened; by default all. A review's `at` is such a number.
        rules: As for `read`.

    Raises:
        ValueError: The round is over there, or the log hides the seat's hand.
    """

    def __init__(
        self,
        log: Log | Game | Source,
        seat: int | None = None,
        *,
        at: int | None = None,
        rules: Rules | None = None,
    ) -> None:
        if isinstance(log, Game):
            log, seat = log.log(), log.seat if seat is None else seat
        log = held_to(log, rules) if isinstance(log, Log) else read(log, rules=rules)
        if seat is None and log.seat is None:
            raise ValueError(
                f"{log.source or 'the log'} does not say whose game it is; give a seat from 0 to 3"
            )
        number = seat_number("seat", log.seat if seat is None else seat)
        self.__setstate__((log._log, number, None if at is None else _native.whole("at", at, 1 << 30)))

    @classmethod
    def describe(
        cls,
        hand: str | Hand,
        *,
        dora: str = "",
        round: str | None = None,
        seat: SeatName | None = None,
        turn: int | None = None,
        scores: Scores | None = None,
        rivers: Mapping[Any, str] | None = None,
        melds: Mapping[Any, str] | None = None,
        norths: Mapping[Any, int] | None = None,
        riichi: SeatName | Iterable[SeatName] = (),
        offered_by: SeatName | None = None,
        honba: int = 0,
        sticks: int = 0,
        draws_left: int | None = None,
        rules: Rules = "tenhou",
        length: str | None = None,
        three_player: bool = False,
    ) -> Position:
        """A position as a book gives it, with the options of `riichi advise`. `offered_by` is its `--from`.

        >>> Position.describe("23467m2346p11678s", rivers={"east": "19m5z3p*"}).advise().opponents[2]["ready"]
        1.0
        """
        table = {"dora": dora, "turn": turn, "draws_left": draws_left, "rivers": rivers, "melds": melds}
        seats = {
            "riichi": [riichi] if isinstance(riichi, int | str) else list(riichi),
            "from": offered_by,
            "norths": norths,
        }
        setting = _setting(
            rules, length, three_player, round=round, seat=seat, scores=scores, honba=honba, sticks=sticks
        )
        position = object.__new__(cls)
        position.__setstate__(_json({"hand": str(hand)} | table | seats | setting))
        return position

    @property
    def seat(self) -> int:
        """Whose position this is."""
        return self._position.seat()

    @property
    def hand(self) -> Hand:
        """Its tiles and melds."""
        return Hand(self._position.hand())

    @property
    def legal_actions(self) -> list[Action]:
        """What it may do; nothing if the table waits for another seat."""
        return list(map(Action._make, json.loads(self._position.legal())))

    def sample(self, seed: int | None = None, game: int = 0) -> Game:
        """A `Game` that fits all that the seat saw, with hidden tiles dealt as `expert` believes."""
        return Game._sampled(self, pick_seed(seed), _native.whole("game", game, LAST))

    def sample_hands(self, count: int, seed: int | None = None) -> NDArray[np.uint8]:
        """The concealed counts of the next seats in `sample(seed, 0)` on, as `(count, others, 34)`."""
        return self._position.hands(pick_seed(seed), positive("count", count, MOST_HANDS)).reshape(
            count, -1, 34
        )

    def advise(
        self,
        rollouts: int = 0,
        *,
        moves: int = 3,
        policy: str = "expert",
        seed: int = 1,
        threads: int = 0,
        lang: str | None = None,
    ) -> Advice:
        """Every move with its figures, and each opponent's threat.

        Args:
            rollouts: If not 0, the leading `moves` are played out on at most so many samples of `seed`, with
                `policy` in every seat, on so many `threads`. Each then has its outcome under `rollouts`.
            lang: The language of the reasons: `en`, `ja` or `zh`.

        Raises:
            ValueError: The seat has nothing to decide.
        """
        plan = (
            _native.whole("rollouts", rollouts, LAST),
            _native.whole("seed", seed, LAST),
            positive("moves", moves, 255),
            text("policy", policy, "a built-in policy's name"),
            _native.whole("threads", threads, 1024),
        )
        return Advice(**json.loads(self._position.advise(plan if rollouts else None, lang)))

    def __getstate__(self) -> Any:
        if self._source is None:
            raise TypeError("a position that a policy was given cannot be pickled")
        return self._source

    def __setstate__(self, source: Any) -> None:
        base = _native.BasePosition
        self._source = source
        self._position = base.described(source) if isinstance(source, str) else base.of_log(*source)

    def __repr__(self) -> str:
        return f"<Position seat={self.seat}, hand={self.hand}>"


class by_position:
    """Makes a policy of a function from one `Position` to an action, for runs and for `Bot`.

    The action is whatever `Game.step` takes. The function is called for one decision at a time.
    """

    def __init__(self, function: Callable[[Position], Move]) -> None:
        if not callable(function):
            raise wrong_type("function", function, "a function from a position to an action")
        self.function, self.__name__ = function, getattr(function, "__name__", type(function).__name__)

    def __call__(self, position: Position) -> Any:
        if not isinstance(position, Position):
            raise TypeError(
                f"{self.__name__} takes positions, which an environment does not give its opponents"
            )
        return self.function(position)

    def _at_position(self, base: _native.BasePosition) -> int:
        position = object.__new__(Position)
        position._source, position._position = None, base
        return number_of(self(position), base.number_of)


def needs(
    scores: Scores,
    seat: SeatName,
    round: str | None = None,
    *,
    honba: int = 0,
    sticks: int = 0,
    rules: Rules = "tenhou",
    length: str | None = None,
    three_player: bool = False,
) -> dict[str, Any]:
    """The cheapest win for each better place, and what a draw would do: the JSON of `riichi needs`.

    The round is the last by default.

    >>> needs([35000, 31500, 20000, 13500], 1)["needs"][0]["points"]
    3100
    """
    setting = _setting(
        rules, length, three_player, round=round, seat=seat, scores=scores, honba=honba, sticks=sticks
    )
    found: dict[str, Any] = json.loads(_native.riichi_needs(_json(setting)))
    return found


def _setting(rules: Rules, length: str | None, three_player: bool, **keys: Any) -> dict[str, Any]:
    return keys | {"rules": json.loads(_native.rule_values(game_rules(rules, length, three_player)))}


def _json(keys: dict[str, Any]) -> str:
    """NumPy's numbers and arrays are taken as Python's."""
    return json.dumps(
        keys, default=lambda value: list(value) if isinstance(value, Iterable) else operator.index(value)
    )
