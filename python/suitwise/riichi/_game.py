"""One game, stepped by hand."""

from __future__ import annotations

import json
import operator
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from .. import _html, _native
from .._arguments import LAST, text, wrong_type
from .._hand import Hand, Names
from .._running import pick_seed
from ._actions import Action, Move, number_of
from ._log import Log, parse_events
from ._settings import Rules, game_rules, given_hands, observations, seat_number, table_size

if TYPE_CHECKING:
    from ._position import Position

MOST_POINTS = 10**8


class Game:
    """A game that stops at each decision of any seat. It can be copied and pickled.

    >>> game = Game(seed=1, length="round")
    >>> while not game.over:
    ...     events = game.step(game.ask("efficiency"))
    >>> sum(game.scores), events[-1]["type"]
    (100000, 'end_game')

    Args:
        seed, game: The seed of the walls, and which of its games. Without a seed, one is picked.
        rules: A preset's name, a file of rules, or such a file's keys as a dictionary.
        length: `hanchan`, `east` or `round`; by default a hanchan, unless the rules say otherwise.
        three_player: Whether three play.
        wall: The first round's 136 tiles or 108, as text or as names, in place of the seed's.
        hands: By seat, up to 14 tiles that it is dealt, or `None`. A 14th is its first draw.
        round: The first round: 0 is East 1, and 4 is South 1.
        honba, sticks, scores: What that round begins with; by default the rules' starting points.
    """

    _sample_of: Position | None = None

    def __init__(
        self,
        *,
        seed: int | None = None,
        game: int = 0,
        rules: Rules = "tenhou",
        length: str | None = None,
        three_player: bool = False,
        wall: Names | None = None,
        hands: Sequence[Names | None] | None = None,
        round: int = 0,
        honba: int = 0,
        sticks: int = 0,
        scores: Sequence[int] | None = None,
    ) -> None:
        given = game_rules(rules, length, three_player)
        count = "three" if table_size(given) == 3 else "four"
        try:
            points = None if scores is None else [operator.index(score) for score in scores]
        except TypeError:
            raise wrong_type("scores", scores, f"{count} whole numbers") from None
        if points is not None and (len(points) != table_size(given) or max(map(abs, points)) > MOST_POINTS):
            raise ValueError(f"scores is {points}; expected {count}, each within {MOST_POINTS:,} of zero")
        self.seed, self.game = pick_seed(seed), _native.whole("game", game, LAST)
        counters = _native.whole("honba", honba, 999), _native.whole("sticks", sticks, 999)
        standing = _native.whole("round", round, 15), *counters, points
        tiles = list(wall) if isinstance(wall, Iterable) and not isinstance(wall, str) else wall
        if wall is not None and hands is not None:
            raise TypeError("a wall has its own hands; give one or the other")
        self._deal = given, self.seed, self.game, tiles, standing, given_hands(hands)
        self._game, self._moves = self._dealt(), bytearray()

    @classmethod
    def _sampled(cls, position: Position, seed: int, number: int) -> Game:
        game = object.__new__(cls)
        game._sample_of, game.seed, game.game = position, seed, number
        game._game, game._moves = game._dealt(), bytearray()
        return game

    def _dealt(self) -> _native.BaseGame:
        if self._sample_of is None:
            return _native.BaseGame(*self._deal)
        return self._sample_of._position.sample(self.seed, self.game)

    @property
    def seat(self) -> int | None:
        """The seat that must act, from 0 to 3; `None` once the game is over."""
        return self._game.seat()

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return self.seat is None

    @property
    def scores(self) -> list[int]:
        """The scores now, or the final ones, by seat."""
        return self._game.scores()

    @property
    def places(self) -> list[int] | None:
        """Each seat's place from 1 to 4, once the game is over."""
        return self._game.places()

    @property
    def results(self) -> list[int] | None:
        """Each seat's final score less the return points, with uma and oka, once the game is over."""
        return self._game.results()

    @property
    def legal_actions(self) -> list[Action]:
        """What the seat may do, in the order of the numbers."""
        return list(map(Action._make, json.loads(self._game.legal())))

    @property
    def events(self) -> list[dict[str, Any]]:
        """Every MJAI event so far, with nothing hidden."""
        return self._events(0, None)

    def events_seen_by(self, seat: int) -> list[dict[str, Any]]:
        """Every MJAI event so far, with `?` for the tiles that this seat may not see."""
        return self._events(0, seat_number("seat", seat, len(self.scores)))

    def hand(self, seat: int | None = None) -> Hand:
        """A seat's tiles and melds; by default those of the seat that must act."""
        return Hand(self._game.hand(self._or_acting(seat)))

    def observation(self, seat: int | None = None, *, flat: bool = False) -> Any:
        """What a seat sees, in the environment's encoding; by default the seat that must act."""
        batch = observations(flat)([self._game.observe(self._or_acting(seat))])
        return batch[0] if flat else {name: field[0] for name, field in batch.items()}

    def ask(self, policy: str) -> int:
        """The number of the action that one of `POLICIES` would take."""
        return self._game.ask(text("policy", policy, "a built-in policy's name"))

    def step(self, action: Move) -> list[dict[str, Any]]:
        """Plays on to the next decision, and returns the MJAI events in between, with nothing hidden.

        Args:
            action: One of `legal_actions`, an action's number, or an MJAI answer as a dictionary or as JSON.

        Raises:
            ValueError: The action is not legal. Nothing has changed.
        """
        number = number_of(action, self._game.number_of)
        known = self._game.step(number)
        self._moves.append(number)
        return self._events(known, None)

    def log(self) -> Log:
        """The log of the game so far."""
        return Log(self._game.log(), self.seed, self.game)

    def to_dict(self) -> dict[str, Any]:
        """The game so far, as data that `json.dumps` takes."""
        names = ("seed", "game", "seat", "scores", "places", "results", "events")
        return {name: getattr(self, name) for name in names}

    def _events(self, start: int, seat: int | None) -> list[dict[str, Any]]:
        return parse_events(self._game.events(start, seat))

    def _or_acting(self, seat: int | None) -> int:
        if seat is None and self.over:
            raise ValueError("the game is over, so name a seat")
        return seat_number("seat", self.seat if seat is None else seat, len(self.scores))

    def __copy__(self) -> Game:
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__ | {"_game": self._game.copy(), "_moves": self._moves.copy()}
        return twin

    def __deepcopy__(self, _: object) -> Game:
        return self.__copy__()

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"_game": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        self._game = self._dealt()
        for number in self._moves:
            self._game.step(number)

    def __str__(self) -> str:
        return self._game.describe()

    def _repr_html_(self) -> str | None:
        if not self._game.has_history():
            return None
        # That a game in progress breaks off is nothing to warn of.
        log = self.log()
        return _html.frame(log._log.page(log._title(None), self.seat or 0, False, None)[0], at_end=True)

    def __repr__(self) -> str:
        return f"<Game seed={self.seed}, game={self.game}, seat={self.seat}, scores={self.scores}>"
