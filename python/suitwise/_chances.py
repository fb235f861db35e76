"""Each discard's chance of being ready, chance of winning and expected score."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, Literal, TypeAlias, overload

from . import _html, _native
from ._hand import Hand, HandLike, Names
from ._tiles import TileSet

# The cases that are read at a time, so that a generator need not fit in memory beside its answers.
_BLOCK = 4096


class _Keys:
    """A result that can also be read as the command's JSON object."""

    _json: dict[str, Any]

    def to_dict(self) -> dict[str, Any]:
        """The result as `suitwise chances --json` prints it."""
        copy: dict[str, Any] = json.loads(json.dumps(self._json))
        return copy

    def __getitem__(self, key: str) -> Any:
        return self._json[key]


@dataclass(frozen=True)
class Outlook(_Keys):
    """A discard and what it leads to. Each of the three numbers has its own best play.

    Attributes:
        ready, win: The chances of being ready and of winning by turn 18.
        score: The expected points.
        distance, useful, useful_count: Of the hand that is left.
        silent: With `compare_riichi`: the three numbers without riichi.
        by_turn: With `by_turn`: each `turn` from this one, with the numbers if nothing comes until then.
        play_out: With `play_out`: the `walls`, and for each number its true `value` and `ci95`.
    """

    tile: str
    ready: float
    win: float
    score: float
    distance: int = field(repr=False)
    useful: TileSet = field(repr=False)
    useful_count: int = field(repr=False)
    silent: dict[str, float] | None = field(default=None, repr=False)
    by_turn: list[dict[str, float]] | None = field(default=None, repr=False)
    play_out: dict[str, Any] | None = field(default=None, repr=False)


@dataclass(frozen=True)
class Chances(_Keys):
    """The answer of `chances`. Its fields are the keys of `suitwise chances --json`.

    A hand of 3n+1 tiles has no `discards`. It has an `Outlook`'s fields itself, which are else `None`.

    Attributes:
        detour: The one that was used.
        riichi: Whether the hand declares riichi once it is ready.
        unseen: The tiles that the first draw comes from.
        hands: The hands in reach.
        discards: The best score first. With a detour of 0, only those that keep the distance.
        explanation: With `explain`: the `aims` of the leading discards, the `widest` one, and the `reason`.
        id: In a batch, that of the case.
    """

    hand: Hand
    turn: int
    detour: int
    riichi: bool = field(repr=False)
    unseen: int = field(repr=False)
    hands: int = field(repr=False)
    discards: list[Outlook]
    notes: list[str] = field(repr=False)
    ready: float | None = None
    win: float | None = None
    score: float | None = None
    distance: int | None = field(default=None, repr=False)
    useful: TileSet | None = field(default=None, repr=False)
    useful_count: int | None = field(default=None, repr=False)
    silent: dict[str, float] | None = field(default=None, repr=False)
    by_turn: list[dict[str, float]] | None = field(default=None, repr=False)
    play_out: dict[str, Any] | None = field(default=None, repr=False)
    explanation: dict[str, Any] | None = field(default=None, repr=False)
    id: Any = field(default=None, repr=False)

    def to_dict(self) -> dict[str, Any]:
        """The answer as `suitwise chances --json` prints it, or as a batch does."""
        return ({} if self.id is None else {"id": self.id}) | super().to_dict()

    def __getitem__(self, key: str) -> Any:
        return self.id if key == "id" and self.id is not None else self._json[key]

    def _repr_html_(self) -> str:
        def numbers(line: _Keys) -> tuple[str, ...]:
            return f"{line['score']:.0f}", f"{line['win']:.1%}", f"{line['ready']:.1%}"

        page = f"{self.hand._repr_html_()}<p>Turn {self.turn}, detour {self.detour}</p>"
        if self.score is not None:
            return page + _html.table(["Score", "Win", "Ready"], [numbers(self)])
        rows = [(_html.tiles([line.tile]), *numbers(line)) for line in self.discards]
        return page + _html.table(["Discard", "Score", "Win", "Ready"], rows)


def _outlook(keys: dict[str, Any]) -> Outlook:
    fields: dict[str, Any] = {**keys, "useful": TileSet(keys["useful"])}
    outlook = Outlook(**fields)
    outlook.__dict__["_json"] = keys
    return outlook


def _read(text: str, id: Any = None) -> Chances:
    keys = json.loads(text)
    rich = {"hand": Hand(keys["hand"]), "discards": [_outlook(line) for line in keys["discards"]], "id": id}
    answer = Chances(**keys | rich | ({"useful": TileSet(keys["useful"])} if "useful" in keys else {}))
    answer.__dict__["_json"] = keys
    return answer


def chances(
    hand: HandLike,
    *,
    turn: int = 1,
    detour: int | None = None,
    no_riichi: bool = False,
    seen: Names = (),
    dora: Names = (),
    seat: str | None = None,
    round: str = "east",
    rules: str = "tenhou",
    compare_riichi: bool | None = None,
    explain: bool = False,
    by_turn: bool = False,
    play_out: int | None = None,
    seed: int = 0,
    notation: str | None = None,
    **more: Any,
) -> Chances:
    """Each discard's chances when the hand plays alone until turn 18, and wins by self-draw.

    >>> best = chances("123456789m23p99s1z", turn=16, dora="2z").discards[0]
    >>> best.tile, best.win
    ('1z', 0.128375)

    Other Python threads run meanwhile, and Ctrl-C stops it.

    Args:
        hand: 13 or 14 tiles with all the melds: text, names, 34 counts or a `Hand`.
        turn: From 1 to 18; there are `18 - turn` draws to come.
        detour: How many tiles more than the fewest the hand may take in, from 0 to 4. The default is 2 up to
            1-shanten, 1 up to 3-shanten, and else 0.
        no_riichi: A closed hand stays silent when it is ready, and may change its wait.
        seen: Other tiles that are visible outside the hand, besides the `dora` indicators.
        seat, round: The winds. The seat is south by default.
        rules: A preset, as for `score`.
        compare_riichi: Add the numbers for staying silent. By default `explain` does so for a ready hand.
        explain: Add what the leading discards head for, and why the best is not the widest.
        by_turn: Add the numbers for each later turn.
        play_out, seed: Follow the model's play on so many shuffled walls, and add the true rates.
        notation: Read tiles in this notation only.
        more: `dealer`, `discards`, `lang`, and changes to the preset such as `red_fives=False`.

    Raises:
        ValueError: The tiles cannot be, too few are unseen, or too many hands are in reach.
    """
    table: dict[str, Any] = {
        "turn": turn,
        "detour": detour,
        "no_riichi": no_riichi,
        "seen": seen,
        "dora": dora,
    }
    table |= {"seat": seat, "round": round, "rules": rules, "compare_riichi": compare_riichi}
    table |= {"explain": explain, "by_turn": by_turn, "play_out": play_out, "seed": seed}
    return _read(_native.chances(hand, (None, None, None, notation), table | more))


Case: TypeAlias = "HandLike | Mapping[str, Any]"


@overload
def chances_batch(
    cases: Iterable[Case], *, threads: int = 0, keep_going: Literal[False] = False, **defaults: Any
) -> list[Chances]: ...
@overload
def chances_batch(
    cases: Iterable[Case], *, threads: int = 0, keep_going: bool, **defaults: Any
) -> list[Chances | Exception]: ...
def chances_batch(
    cases: Iterable[Case], *, threads: int = 0, keep_going: bool = False, **defaults: Any
) -> list[Chances] | list[Chances | Exception]:
    """`chances` for many cases, in order, on several threads.

    >>> cases = [{"id": "a", "hand": "123456789m23p99s", "turn": 17}, "123456789m24p99s"]
    >>> [(answer.id, answer.win) for answer in chances_batch(cases, turn=16)]
    [('a', 0.0650406), (None, 0.064241)]

    Args:
        cases: Hands, or mappings with the keys of a line of `suitwise chances --batch`.
        threads: How many work at once; 0 is one for each core. The answers do not depend on it.
        keep_going: Put a bad case's exception in its place. Otherwise the first is raised.
        defaults: Keywords of `chances`, for the cases that lack them.
    """
    if isinstance(cases, str | Hand | Mapping):
        raise TypeError("cases: expected many hands or mappings; for one, call chances")
    if hasattr(cases, "columns"):
        raise TypeError("cases: expected rows; give a column of hands, or frame.to_dict('records')")
    if not isinstance(keep_going, bool):
        raise TypeError(f"keep_going: expected True or False, not {type(keep_going).__name__}")
    # An iterator would be used up by the first case.
    defaults = {
        key: list(islice(it, _BLOCK)) if hasattr(it, "__next__") else it for key, it in defaults.items()
    }
    notation = defaults.pop("notation", None)
    answers: list[Chances | Exception] = []
    rest = iter(cases)
    while block := [_keys(case) for case in islice(rest, _BLOCK)]:
        ids = [keys.pop("id", None) for keys in block]
        calls = [
            (keys.pop("hand"), (None, None, None, keys.pop("notation", notation)), keys) for keys in block
        ]
        texts = _native.chances_batch(calls, defaults, len(answers), threads, keep_going)
        answers += [_read(it, id) if isinstance(it, str) else it for it, id in zip(texts, ids, strict=True)]
    return answers


def _keys(case: Case) -> dict[str, Any]:
    """A mapping without the key `hand` is a hand itself, by its counts."""
    return dict(case) if isinstance(case, Mapping) and "hand" in case else {"hand": case}
