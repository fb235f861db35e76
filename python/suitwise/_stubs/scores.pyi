from collections.abc import Mapping
from typing import Any, TypeAlias

from .hands import BaseHand, _Options

_Keywords: TypeAlias = Mapping[str, Any]

def analyze(hand: object, options: _Options, keywords: _Keywords) -> tuple[str, BaseHand]: ...
def score(hand: object, options: _Options, keywords: _Keywords) -> tuple[str, str]: ...
def pay(keywords: _Keywords) -> list[int]: ...
