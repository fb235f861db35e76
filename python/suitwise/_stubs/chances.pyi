from collections.abc import Mapping
from typing import Any

from .hands import _Options

def chances(hand: object, options: _Options, keywords: Mapping[str, Any]) -> str: ...
def chances_batch(
    cases: list[tuple[Any, Any, dict[str, Any]]],
    defaults: dict[str, Any],
    first: int,
    threads: int,
    keep_going: bool,
) -> list[str | Exception]: ...
