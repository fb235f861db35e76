"""The answers to a batch whose bad rows are marked."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray


def marked(answers: NDArray[Any], errors: Mapping[int, str]) -> np.ma.MaskedArray[Any, Any]:
    """The answers with the bad rows masked. Its attribute `errors` gives each such row's reason."""
    mask = np.zeros(answers.shape, bool)
    mask[list(errors)] = True
    array: Any = np.ma.MaskedArray(answers, mask)
    array.errors = dict(errors)
    result: np.ma.MaskedArray[Any, Any] = array
    return result


def unmasked(hands: Any) -> tuple[Any, dict[int, str]]:
    """Rows of counts without their mask, and the reason for each row that had one. Those become no hand."""
    if not isinstance(hands, np.ma.MaskedArray) or hands.ndim != 2:
        return hands, {}
    bad = np.asarray(np.ma.getmaskarray(hands).any(axis=1))
    earlier = getattr(hands, "errors", {})
    reasons = {row: earlier.get(row, "the row is masked") for row in np.flatnonzero(bad).tolist()}
    return np.where(bad[:, None], 0, hands.data), reasons
