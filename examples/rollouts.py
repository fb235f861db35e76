"""Plays by rollouts of `efficiency`, against three of it: python examples/rollouts.py [GAMES]"""

import sys
from typing import Any

from suitwise import riichi


@riichi.by_position
def by_rollouts(position: riichi.Position) -> Any:
    if len(position.legal_actions) == 1:
        return position.legal_actions[0]
    options = position.advise(rollouts=128, moves=2, policy="efficiency", threads=1).options
    return max(options[:2], key=lambda option: option["rollouts"]["mean"])["action"]


if __name__ == "__main__":
    print(
        riichi.arena(
            by_rollouts, int(sys.argv[1]) if len(sys.argv) > 1 else 200, against="efficiency", seed=1
        )
    )
