"""The engine's rows of bytes, as the observations that learners and users' own policies get."""

from __future__ import annotations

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
