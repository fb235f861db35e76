"""Who has the seats: built-in policies by name, and the user's own as functions."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Set
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeAlias

from ._arguments import wrong_type
from ._observations import Arrays

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

Policy: TypeAlias = "str | Callable[[Any], ArrayLike]"
"""A built-in policy's name, or a function from a batch of observations to an action for each."""

Policies: TypeAlias = "Policy | Iterable[Policy]"

# In characters, of which a record's 250 bytes hold as many in any script.
LONGEST_NAME = 50


@dataclass(frozen=True)
class OwnPolicy:
    """A user's function as the engine calls it."""

    name: str
    function: Callable[[Any], ArrayLike]
    observations: Callable[[Arrays], Any]

    def __call__(self, arrays: Arrays) -> NDArray[np.int64]:
        import numpy as np

        batch = self.observations(arrays)
        count = len(batch["action_mask"] if isinstance(batch, dict) else batch)
        actions = np.asarray(self.function(batch))
        if actions.dtype.kind not in "iu":
            raise TypeError(f"the policy {self.name} must return integers, not {actions.dtype}")
        if actions.shape != (count,):
            raise ValueError(
                f"the policy {self.name} returned actions of shape {actions.shape}; expected ({count},)"
            )
        return np.array(actions, np.int64)


@dataclass(frozen=True)
class Seats:
    """For each seat, a built-in policy's name or a place in `own`. It is plain data, for Dask and pickle."""

    occupants: list[str | int]
    own: list[OwnPolicy]

    @property
    def names(self) -> list[str]:
        return [seat if isinstance(seat, str) else self.own[seat].name for seat in self.occupants]


def one(argument: str, policy: object) -> Policy:
    if isinstance(policy, type) or not (isinstance(policy, str) or callable(policy)):
        raise wrong_type(argument, policy, "a policy's name, or a function from observations to actions")
    return policy


def each(argument: str, policies: object, count: int) -> list[Policy]:
    """A policy for each of `count` seats. Names may have commas between them, as on the command line."""
    if callable(policies) or isinstance(policies, str | bytes) or not isinstance(policies, Iterable):
        policies = [policies]
    elif isinstance(policies, Set | Mapping) and len(policies) > 1:
        raise wrong_type(argument, policies, "policies in the order of the seats")
    found: list[Policy] = []
    for policy in (one(argument, policy) for policy in policies):
        found += filter(None, map(str.strip, policy.split(","))) if isinstance(policy, str) else [policy]
    if len(found) not in (1, count):
        raise ValueError(f"{argument}: {len(found)} policies; expected {count}, or one for all")
    return found * (count // len(found))


def seat(policies: list[Policy], built_in: Collection[str], observations: Callable[[Arrays], Any]) -> Seats:
    """A function in several seats is one policy, which gets their decisions in one batch."""
    seats = Seats([], [])
    for policy in policies:
        if isinstance(policy, str):
            # An unknown name stays as it was written, for the engine to refuse.
            plain = policy.strip().lower()
            seats.occupants.append(plain if plain in built_in else policy)
            continue
        if not any(own.function is policy for own in seats.own):
            name = str(getattr(policy, "__name__", type(policy).__name__))[:LONGEST_NAME]
            # Its totals must not merge with those of a built-in policy.
            name = f"own {name}" if name in built_in else name
            seats.own.append(OwnPolicy(name, policy, observations))
        seats.occupants.append([own.function is policy for own in seats.own].index(True))
    return seats
