"""What the generated classes of answers stand on: each is the command's JSON object, with attributes."""

from __future__ import annotations

import copy
import textwrap
from collections.abc import Callable, Sequence
from dataclasses import MISSING, fields
from functools import cache
from types import UnionType
from typing import TYPE_CHECKING, Any, NamedTuple, cast, get_args, get_origin, get_type_hints

from ._hand import Hand
from ._tiles import TileSet

if TYPE_CHECKING:
    from typing_extensions import Self

# A longer value is left out of a `repr`.
_LONGEST = 60


class Payments(NamedTuple):
    """What the winner gains, then what each other player loses as a negative number, the largest first.

    Honba and riichi sticks are included. It prints as `+1100 -500 -300 -300`. Among three players
    the last is 0.
    """

    gain: int
    first: int
    second: int
    third: int

    def to_dict(self) -> dict[str, int]:
        """The four fields by name."""
        return self._asdict()

    def __str__(self) -> str:
        return f"+{self.gain} {self.first} {self.second} {self.third}"


class Record(Sequence[Any]):
    """It unpacks to the fields that are always there, and equals their tuple. `record["key"]` is JSON."""

    _json: dict[str, Any]
    _words: str | None = None

    @classmethod
    def _read(cls, keys: dict[str, Any], **hidden: Any) -> Self:
        record = cls.__new__(cls)
        values = vars(record)
        values.update(keys, _json=keys)
        for key, read in _readers(cast(type, cls)):
            if (value := keys.get(key)) is not None and key not in hidden:
                values[key] = read(value)
        values.update(hidden)
        return record

    def to_dict(self) -> dict[str, Any]:
        """The object as the command's `--json` prints it."""
        return copy.deepcopy(self._json)

    @property
    def _fields(self: Any) -> tuple[str, ...]:
        """As a named tuple has them, from which pandas takes its columns."""
        return tuple(field.name for field in fields(self) if field.default is MISSING)

    def __len__(self) -> int:
        return len(self._fields)

    def __getitem__(self, key: Any) -> Any:
        return (
            self._json[key] if isinstance(key, str) else tuple(getattr(self, at) for at in self._fields)[key]
        )

    def __eq__(self, other: object) -> bool:
        return other == (tuple(self) if isinstance(other, tuple) else self._json)

    def __repr__(self) -> str:
        values = {key: repr(getattr(self, key)) for key in self._json}
        shown = (
            f"{key}={value}" for key, value in values.items() if len(value) <= _LONGEST and value != "[]"
        )
        return f"{type(self).__name__}({textwrap.shorten(', '.join(shown), 160, placeholder=' ...')})"

    def __str__(self) -> str:
        return self._words or repr(self)


@cache
def _readers(kind: type) -> list[tuple[str, Callable[[Any], Any]]]:
    """For the fields that are more than a number or a text."""
    readers = ((key, _reader(hint)) for key, hint in get_type_hints(kind).items())
    return [(key, read) for key, read in readers if read is not _same]


def _same(value: Any) -> Any:
    return value


def _reader(kind: Any) -> Callable[[Any], Any]:
    if get_origin(kind) in (list, UnionType):
        read = _reader(get_args(kind)[0])
        if read is _same:
            return list if get_origin(kind) is list else _same
        if get_origin(kind) is list:
            return lambda items: [read(item) for item in items]
        # In place of a score stands the reason for none, as text.
        return lambda it: (
            it.get("message", it["error"]) if isinstance(it, dict) and "error" in it else read(it)
        )
    converters: dict[Any, Callable[[Any], Any]] = {Hand: Hand, TileSet: TileSet, Payments: Payments._make}
    return converters.get(kind) or getattr(kind, "_read", dict if get_origin(kind) is dict else _same)
