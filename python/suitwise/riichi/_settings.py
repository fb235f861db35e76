"""The arguments that riichi's games, runs and environments have in common."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from .. import _native, _observations, _policies
from .._arguments import flag, text
from .._observations import Arrays
from .._policies import Policy, Seats

POLICIES = tuple(_native.RIICHI_POLICIES)
"""The names of the built-in policies."""


def rule_names(rules: object, length: object) -> tuple[str, str]:
    names = text("rules", rules, "a preset's name"), text("length", length, "'hanchan', 'east' or 'round'")
    _native.check_rules(names)
    return names


def observations(flat: object) -> Callable[[Arrays], Any]:
    return _observations.of_flat_riichi if flag("flat", flat) else _observations.of_riichi


def seated(policies: list[Policy], flat: object) -> Seats:
    return _policies.seat(policies, POLICIES, observations(flat))


def seat_number(name: str, seat: object) -> int:
    return _native.whole(name, seat, 3)
