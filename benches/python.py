"""The Python package beside its peers, on one thread. Prints Markdown tables.

Install a release build first: pip install '.[env,bench]'
"""

import platform
import random
import statistics
import sys
import time
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np
import xiangting
from mahjong.shanten import Shanten as TheirShanten
from riichienv import RiichiEnv
from riichienv.agents import RandomAgent

import suitwise
from suitwise import _native
from suitwise.compat import xiangting as drop_in
from suitwise.compat.mahjong import Shanten
from suitwise.env import ContestVectorEnv, Observation, RiichiVectorEnv

sys.path.append(str(Path(__file__).parents[1] / "python/tests"))
from dealing import deal

ROUNDS = 5
BATCH, LOOP, SLOW_LOOP = 1_000_000, 100_000, 3_000
STEPS = 400_000

# Does some work, and returns how many hands or steps that was.
Work = Callable[[], int]
Env = ContestVectorEnv | RiichiVectorEnv


def compare(unit: str, rows: list[tuple[str, Work, str, Work]]) -> None:
    """Every round times each piece of work once, so that a slow spell falls on both sides of a ratio."""
    times: dict[Work, list[float]] = {work: [] for _, own, _, peer in rows for work in (own, peer)}
    for _ in range(ROUNDS):
        for work, nanoseconds in times.items():
            start = time.perf_counter_ns()
            count = work()
            nanoseconds.append((time.perf_counter_ns() - start) / count)
    print(f"\n| Work | ns a {unit} | Peer | ns a {unit} | Ratio | Range |\n|---|--:|---|--:|--:|--:|")
    for name, own, peer_name, peer in rows:
        ratios = [theirs / ours for ours, theirs in zip(times[own], times[peer], strict=True)]
        ours, theirs, ratio = map(statistics.median, (times[own], times[peer], ratios))
        spread = f"{min(ratios):.1f} to {max(ratios):.1f}"
        print(f"| {name} | {ours:,.1f} | {peer_name} | {theirs:,.0f} | {ratio:.1f} x | {spread} |")


def check(what: str, own: Any, theirs: Any) -> None:
    if not np.array_equal(own, theirs):
        sys.exit(f"the answers differ: {what}")


def hands() -> None:
    array = deal(1, BATCH)
    lists = array[:LOOP].tolist()
    own_four, four = drop_in.PlayerCount.FOUR, xiangting.PlayerCount.FOUR

    def loop(function: Callable[..., Any], second: Any, items: list[Any] = lists) -> Work:
        return lambda: len([function(hand, second) for hand in items])

    def each(function: Callable[[Any], Any], items: list[Any]) -> Work:
        return lambda: len([function(hand) for hand in items])

    def batch(function: Callable[[Any], Any], rows: Any) -> Work:
        return lambda: len(function(rows))

    wide, by_column = array.astype(np.int64), np.asfortranarray(array)
    answers = [xiangting.calculate_necessary_tiles(hand, four) for hand in lists]
    distances, texts = [distance for distance, _ in answers], [str(suitwise.Hand(hand)) for hand in lists]
    for rows in (array, wide, by_column, texts):
        check("distances", suitwise.distance(rows)[:LOOP], distances)
    check("useful tiles", suitwise.useful(array[:LOOP]), [xiangting.to_array(bits) for _, bits in answers])
    check("the drop-in", [drop_in.calculate_necessary_tiles(hand, own_four) for hand in lists], answers)
    check("the drop-in", [drop_in.calculate_replacement_number(hand, own_four) for hand in lists], distances)
    check("Shanten", [Shanten.calculate_shanten(hand) + 1 for hand in lists], distances)

    distance = "xiangting", loop(xiangting.calculate_replacement_number, four)
    useful = "xiangting", loop(xiangting.calculate_necessary_tiles, four)
    spare = "xiangting", loop(xiangting.calculate_unnecessary_tiles, four)
    shanten = "mahjong", each(TheirShanten.calculate_shanten, lists[:SLOW_LOOP])
    compare(
        "hand",
        [
            ("`distance`, `uint8` batch", batch(suitwise.distance, array), *distance),
            ("`distance`, `int64` batch", batch(suitwise.distance, wide), *distance),
            ("`distance`, batch in column order", batch(suitwise.distance, by_column), *distance),
            ("`useful`, `uint8` batch", batch(suitwise.useful, array), *useful),
            ("`after_discards`, `uint8` batch", batch(suitwise.after_discards, array), *spare),
            ("`distance`, one list a call", each(suitwise.distance, lists), *distance),
            ("`distance`, one text a call", each(suitwise.distance, texts), *distance),
            (
                "Drop-in `calculate_replacement_number`",
                loop(drop_in.calculate_replacement_number, own_four),
                *distance,
            ),
            (
                "Drop-in `calculate_necessary_tiles`",
                loop(drop_in.calculate_necessary_tiles, own_four),
                *useful,
            ),
            ("Drop-in `Shanten.calculate_shanten`", each(Shanten.calculate_shanten, lists), *shanten),
        ],
    )


def riichienv_steps() -> int:
    """The loop of its README."""
    agent, steps = RandomAgent(1), 0
    for seed in range(150):
        env = RiichiEnv(seed=seed)
        observations = env.reset()
        while not env.done():
            observations = env.step({seat: agent.act(seen) for seat, seen in observations.items()})
            steps += 1
    return steps


def riichienv_decisions() -> int:
    """Whole hanchan of random legal actions, with `encode()` for each decision."""
    dice, decisions = random.Random(1), 0
    for seed in range(8):
        env = RiichiEnv(game_mode="4p-red-half", seed=seed)
        observations = env.reset()
        while not env.done():
            for seen in observations.values():
                seen.encode()
            decisions += len(observations)
            observations = env.step(
                {seat: dice.choice(seen.legal_actions()) for seat, seen in observations.items()}
            )
    return decisions


def own_steps(env: Env, agent: Callable[[Env, Observation], Any], total: int = STEPS) -> Work:
    """Steps that only deal the next game take time, and are not counted."""
    envs = env.num_envs

    def work() -> int:
        (observation, _), steps, over = env.reset(seed=1), 0, 0
        for _ in range(total // envs):
            observation, _, terminated, _, _ = env.step(agent(env, observation))
            steps, over = steps + envs - over, np.count_nonzero(terminated)
        return int(steps)

    return work


def sample(env: Env, _: Observation) -> Any:
    return env.sample()


def sample_in_numpy(env: Env, observation: Observation) -> Any:
    mask = observation["action_mask"]
    return (mask * env.np_random.random(mask.shape, np.float32) + mask).argmax(axis=1)


def riichi_decisions() -> None:
    print(
        "\nRiichi: 1,024 hanchan at once, with random legal actions, an observation for each decision and the"
    )
    print("agent's time. Against built-in policies only the learner's decisions count, about one in four.")

    def steps(total: int, **settings: Any) -> Work:
        return own_steps(RiichiVectorEnv(1024, on_illegal="raise", **settings), sample, total)

    peer = "riichienv, with `encode()`", riichienv_decisions
    rows = [
        ("All four seats", steps(800_000, seat="all"), *peer),
        ("All four seats, `flat`", steps(800_000, seat="all", flat=True), *peer),
        ("One seat against `random`", steps(200_000, against="random"), *peer),
        ("One seat against `efficiency`, the default", steps(200_000), *peer),
    ]
    compare("decision", rows)


def main() -> None:
    if _native.DEBUG:
        sys.exit("this is the tests' build of suitwise; time a release build: pip install '.[env,bench]'")
    packages = ", ".join(
        f"{name} {version(name)}" for name in ("suitwise", "xiangting", "mahjong", "riichienv", "numpy")
    )
    print("\n### Python\n")
    print(f"Python {platform.python_version()}, {packages}. Medians of {ROUNDS} rounds on one thread.")
    print(f"\nUniformly dealt hands of 14 tiles: {BATCH:,} in a batch, and {LOOP:,} in a loop.")
    hands()
    print("\nRandom legal actions, with observations and the agent's time. A step is one decision of the")
    print("learner's and the opponents' turns up to the next. riichienv plays Japanese mahjong, which is a")
    print("richer game, and its step is one move of one game.")
    peer = "riichienv, `RandomAgent`", riichienv_steps
    rows = [
        (
            f"{envs:,} environments, `sample()`",
            own_steps(ContestVectorEnv(envs, on_illegal="raise"), sample),
            *peer,
        )
        for envs in (1024, 2048, 4096)
    ]
    rows.append(
        (
            "1,024 environments, the same agent in NumPy",
            own_steps(ContestVectorEnv(1024, on_illegal="raise"), sample_in_numpy),
            *peer,
        )
    )
    compare("step", rows)
    riichi_decisions()


if __name__ == "__main__":
    main()
