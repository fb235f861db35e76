"""The arguments that riichi's games, runs and environments have in common."""

from __future__ import annotations

import json
import os
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeAlias

from .. import _native, _observations, _policies
from .._arguments import Path, flag, text, wrong_type
from .._hand import Hand
from .._observations import Arrays
from .._policies import Policy, Seats

POLICIES = tuple(_native.RIICHI_POLICIES)
"""The names of the built-in policies."""


Rules: TypeAlias = "Path | Mapping[str, Any]"
"""A preset's name, a file of rules, or such a file's keys, as `{"rules": "wrc", "ippatsu": False}`."""


def rule_changes(rules: object) -> str:
    """As JSON, which a worker can use without the file."""
    if isinstance(rules, Mapping):
        return _native.rule_changes(json.dumps(dict(rules)), True)
    if not isinstance(rules, str | os.PathLike):
        raise wrong_type("rules", rules, "a preset's name, a file of rules or a dictionary")
    return _native.rule_changes(rules, False)


def game_rules(rules: object, length: object, three_player: object = False) -> tuple[str, str | None]:
    name = None if length is None else text("length", length, "'hanchan', 'east' or 'round'")
    changes = rule_changes(rules)
    if flag("three_player", three_player):
        changes = json.dumps(json.loads(changes) | {"three_player": True})
    _native.rule_values((changes, name))
    return changes, name


def table_size(given: tuple[str, str | None]) -> int:
    """How many play under rules that `game_rules` gave."""
    return 3 if json.loads(_native.rule_values(given)).get("three_player") else 4


def at_table(players: object, given: tuple[str, str | None], flat: object) -> Seats:
    """The engine takes a player for each of four chairs, and never asks that of an empty one."""
    policies = _policies.each("players", players, table_size(given))
    return seated([*policies, "tsumogiri"][:4], flat)


def rules(rules: Rules = "tenhou", *, three_player: bool = False) -> dict[str, Any]:
    """Every rule and its value, as `riichi rules --json` prints them. They are valid `rules`."""
    values: dict[str, Any] = json.loads(_native.rule_values(game_rules(rules, None, three_player)))
    return values


def observations(flat: object) -> Callable[[Arrays], Any]:
    return _observations.of_flat_riichi if flag("flat", flat) else _observations.of_riichi


def seated(policies: list[Policy], flat: object) -> Seats:
    return _policies.seat(policies, POLICIES, observations(flat))


def seat_number(name: str, seat: object, seats: int = 4) -> int:
    return _native.whole(name, seat, seats - 1)


def given_hands(hands: object) -> list[list[str]] | None:
    """Each seat's tiles as texts."""
    if hands is None:
        return None
    if isinstance(hands, str) or not isinstance(hands, Iterable):
        raise wrong_type("hands", hands, "hands by seat, each as tiles or None")
    return [
        [] if hand is None else [str(hand)] if isinstance(hand, str | Hand) else list(hand) for hand in hands
    ]
