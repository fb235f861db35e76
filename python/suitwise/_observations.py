"""The engine's rows of bytes, as the observations that learners and users' own policies get."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, Any, TypeAlias

from . import _native

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Arrays: TypeAlias = "list[NDArray[np.int8]]"


def of_contest(arrays: Arrays) -> dict[str, NDArray[Any]]:
    """Each field has an array of its own."""
    named = zip(_native.CONTEST_FIELDS, arrays, strict=True)
    return {name: array.reshape(-1, *shape) for (name, shape, _, _), array in named}


def _places() -> Iterator[tuple[str, slice, tuple[int, ...]]]:
    start = 0
    for name, shape, _, _ in _native.RIICHI_FIELDS:
        yield name, slice(start, start := start + math.prod(shape)), tuple(shape)


_RIICHI = list(_places())
RIICHI_WIDTH = _RIICHI[-1][1].stop


def riichi_fields(rows: Any) -> dict[str, NDArray[np.int8]]:
    """The fields of one flat observation or of a batch, by name. They are views, so nothing is copied."""
    if not hasattr(rows, "shape"):
        import numpy as np

        rows = np.asarray(rows)
        if rows.dtype.kind not in "iuf":
            raise TypeError("expected observations as numbers")
    if rows.shape[-1:] != (RIICHI_WIDTH,):
        raise ValueError(f"observations of shape {rows.shape}; expected a last axis of {RIICHI_WIDTH}")
    batch = rows.shape[:-1]
    return {
        name: rows[..., columns] if len(shape) == 1 else rows[..., columns].reshape(*batch, *shape)
        for name, columns, shape in _RIICHI
    }


def of_flat_riichi(arrays: Arrays) -> NDArray[np.int8]:
    return arrays[0].reshape(-1, RIICHI_WIDTH)


@cache
def _riichi_record() -> np.dtype[np.void]:
    import numpy as np

    return np.dtype([(name, np.int8, shape) for name, _, shape in _RIICHI])


def of_riichi(arrays: Arrays) -> dict[str, NDArray[np.int8]]:
    """As `riichi_fields`, in a third of the time."""
    records = arrays[0].view(_riichi_record())
    return {name: records[name] for name, _, _ in _RIICHI}
