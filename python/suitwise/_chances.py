"""Each discard's chance of being ready, chance of winning and expected score."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, overload

from . import _generated, _html, _native
from ._hand import Hand, HandLike
from ._records import Record

if TYPE_CHECKING:
    from typing_extensions import Unpack

# The cases that are read at a time, so that a generator need not fit in memory beside its answers.
_BLOCK = 4096


class Chances(_generated.Chances):
    """The keys of `suitwise chances --json`. A hand of 3n+1 has an `Outlook`'s fields."""

    id: Any = None
    """In a batch, that of the case."""

    def _repr_html_(self) -> str:
        def numbers(line: Record) -> tuple[str, ...]:
            return f"{line['score']:.0f}", f"{line['win']:.1%}", f"{line['ready']:.1%}"

        page = f"{self.hand._repr_html_()}<p>Turn {self.turn}, detour {self.detour}</p>"
        if self.score is not None:
            return page + _html.table(["Score", "Win", "Ready"], [numbers(self)])
        rows = [(_html.tiles([line["tile"]]), *numbers(line)) for line in self.discards]
        return page + _html.table(["Discard", "Score", "Win", "Ready"], rows)


def _read(text: str, id: Any = None) -> Chances:
    return Chances._read(({} if id is None else {"id": id}) | json.loads(text))


def chances(hand: HandLike, **keys: Unpack[_generated.ChancesKeys]) -> Chances:
    """Each discard's chances when the hand plays alone until turn 18, and wins by self-draw.

    >>> best = chances("123456789m23p99s1z", turn=16, dora="2z").discards[0]
    >>> best.tile, best.win
    ('1z', 0.128375)

    From 5-shanten the numbers are `estimated`, unless you give a `detour`.
    Other Python threads run meanwhile, and Ctrl-C stops it.

    Args:
        hand: 13 or 14 tiles with all the melds: text, names, 34 counts or a `Hand`.
        keys: Those of a line of `suitwise chances --batch`: `turn`, `detour`, `no_riichi`, the tiles that are
            `seen`, and the winds, dora and rules as for `score`. `explain`, `compare_riichi`, `by_turn` and
            `play_out` add to the answer.

    Raises:
        ValueError: The tiles cannot be, too few are unseen, or too many hands are in reach.
    """
    return _read(_native.chances(hand, (None, None, None, keys.pop("notation", None)), keys))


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
