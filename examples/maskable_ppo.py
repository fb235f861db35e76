"""Trains sb3-contrib's MaskablePPO on either game, and enters it in the arena.

Install a release build first: pip install '.[env]' sb3-contrib
"""

import argparse
from typing import Any

from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

import suitwise
import suitwise.env
from suitwise import riichi


def contest(steps: int) -> str:
    env = make_vec_env(
        "suitwise/Contest-v0", 8, seed=1, env_kwargs={"against": "random", "on_illegal": "raise"}
    )
    model = MaskablePPO("MultiInputPolicy", env, n_steps=128, batch_size=256, seed=1).learn(steps)

    def ppo(seen: dict[str, Any]) -> Any:
        return model.predict(seen, action_masks=seen["action_mask"], deterministic=True)[0]

    return f"wins {suitwise.arena(ppo, 400, against='random', seed=2).win_rate:.1%} of its games"


def japanese(steps: int) -> str:
    settings = {"against": "random", "length": "round", "flat": True}
    env = make_vec_env("suitwise/Riichi-v0", 8, seed=1, env_kwargs=settings | {"on_illegal": "raise"})
    model = MaskablePPO("MlpPolicy", env, n_steps=128, batch_size=256, seed=1).learn(steps)

    def ppo(rows: Any) -> Any:
        return model.predict(rows, action_masks=riichi.fields(rows)["action_mask"], deterministic=True)[0]

    match = riichi.arena(ppo, 400, seed=2, **settings)
    return f"has a mean place of {match.mean_place:.2f}"


def main() -> None:
    games = {"contest": contest, "riichi": japanese}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=games)
    parser.add_argument("--steps", type=int, default=100_000, help="decisions to learn from")
    args = parser.parse_args()
    print(f"After {args.steps:,} steps, against three random players it {games[args.game](args.steps)}.")


if __name__ == "__main__":
    main()
