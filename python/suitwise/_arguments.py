"""Checks of arguments, whose messages name the argument as the caller wrote it."""

from __future__ import annotations

import os
from collections.abc import Collection
from typing import Any, TypeAlias

from . import _native

Path: TypeAlias = "str | os.PathLike[str]"

LAST = 2**64 - 1
"""The greatest seed, and the greatest number of a game."""


def wrong_type(name: str, value: object, expected: str) -> TypeError:
    return TypeError(f"{name}: expected {expected}, not {type(value).__name__}")


def flag(name: str, value: object, hint: str = "") -> bool:
    """Python's or NumPy's own truth values, and nothing that is merely true, as `"no"` is."""
    if type(value).__name__ not in ("bool", "bool_"):
        raise TypeError(f"{wrong_type(name, value, 'True or False')}{hint}")
    return bool(value)


def text(name: str, value: object, expected: str = "text") -> str:
    if not isinstance(value, str):
        raise wrong_type(name, value, expected)
    return value


def path(name: str, value: object) -> str:
    if not isinstance(value, str | os.PathLike):
        raise wrong_type(name, value, "a file's path")
    return os.fsdecode(value)


def one_of(name: str, value: Any, choices: Collection[str | None]) -> Any:
    if not isinstance(value, str | None) or value not in choices:
        raise ValueError(f"{name} is {value!r}; expected {' or '.join(map(repr, choices))}")
    return value


def positive(name: str, value: object, most: int) -> int:
    """A whole number from 1 to `most`."""
    try:
        number = _native.whole(name, value, most)
    except ValueError:
        number = 0
    if number == 0:
        raise ValueError(f"{name} is {value}; expected 1 to {most}")
    return number
