"""Learns the contest game from its wins alone, by policy gradient, with nothing but NumPy.

The policy gives each legal action a score, linear in a few features of it, and draws from their softmax.
Install a release build first: pip install '.[env]'
"""

import argparse
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from suitwise.env import ACTIONS, DECLINE, PONG, ContestVectorEnv, Observation

GAMES = 1024
Floats = NDArray[np.float32]
Agent = Callable[[Observation], NDArray[np.int64]]

# For each pair of tiles, whether they are of one suit and one rank apart, or two.
TILE = np.arange(34)
SAME_SUIT = (TILE[:, None] // 9 == TILE // 9) & (TILE < 27)
NEAR = [(SAME_SUIT & (abs(TILE[:, None] - TILE) == gap)).astype(np.float32) for gap in (1, 2)]
FEATURES = [
    "further",
    "claim",
    "copies",
    "unseen",
    "held 1 off",
    "held 2 off",
    "unseen 1 off",
    "unseen 2 off",
]


def features(observation: Observation) -> Floats:
    """For each game, feature and action, a number."""
    hand, unseen = (observation[key][:, :34].astype(np.float32) for key in ("hand", "unseen"))
    table = np.zeros((len(hand), len(FEATURES), ACTIONS), np.float32)
    table[:, 0] = observation["distance_after"] - observation["distance"]
    table[:, 1, PONG:DECLINE] = 1
    of_a_discard = [hand, unseen / 4, *(hand @ near for near in NEAR), *(unseen @ near / 8 for near in NEAR)]
    table[:, 2:, :34] = np.stack(of_a_discard, axis=1)
    return table


def scores(weights: Floats, table: Floats, observation: Observation) -> Floats:
    return np.where(observation["action_mask"], weights @ table, -np.inf)


def play(env: ContestVectorEnv, agent: Agent, seed: int) -> Floats:
    """The reward of one game in each environment."""
    observation, _ = env.reset(seed=seed)
    rewards, playing = np.zeros(env.num_envs, np.float32), np.ones(env.num_envs, bool)
    while playing.any():
        observation, reward, terminated, _, _ = env.step(agent(observation))
        rewards += reward * playing
        playing &= ~terminated
    return rewards


def train(updates: int) -> Floats:
    env, random = ContestVectorEnv(GAMES, seat=None), np.random.default_rng(0)
    weights = np.zeros(len(FEATURES), np.float32)
    for update in range(updates):
        observation, _ = env.reset(seed=update)
        # For each game, the gradient of the log of the chance of all its choices.
        traces = np.zeros((GAMES, len(FEATURES)), np.float32)
        rewards, playing = np.zeros(GAMES, np.float32), np.ones(GAMES, bool)
        while playing.any():
            table = features(observation)
            logits = scores(weights, table, observation)
            actions = (logits + random.gumbel(size=logits.shape)).argmax(axis=1)
            chances = np.exp(logits - logits.max(axis=1, keepdims=True))
            expected = np.einsum("gfa,ga->gf", table, chances / chances.sum(axis=1, keepdims=True))
            traces += (table[np.arange(GAMES), :, actions] - expected) * playing[:, None]
            observation, reward, terminated, _, _ = env.step(actions)
            rewards += reward * playing
            playing &= ~terminated
        gradient = (rewards - rewards.mean()) @ traces
        weights += gradient / (np.linalg.norm(gradient) + 1e-9) * (1 - update / updates) * 0.5
        if update % 20 == 0:
            print(f"update {update:3}: {rewards.mean():5.1%} of its games won")
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--updates", type=int, default=300, help=f"each takes {GAMES} games")
    parser.add_argument("--walls", type=int, default=10_000, help="games in the final comparison")
    args = parser.parse_args()
    weights = train(args.updates)
    print(", ".join(f"{name} {weight:+.1f}" for name, weight in zip(FEATURES, weights, strict=True)))

    env = ContestVectorEnv(args.walls, seat=None)
    agents: dict[str, Agent] = {
        "random": lambda _: env.ask("random"),
        "contest": lambda _: env.ask("contest"),
        "learned": lambda observation: scores(weights, features(observation), observation).argmax(axis=1),
    }
    print(f"Against three contest players, on {env.num_envs} walls that training never saw:")
    for name, agent in agents.items():
        print(f"{name:8} wins {play(env, agent, seed=10**9).mean():5.1%}")


if __name__ == "__main__":
    main()
