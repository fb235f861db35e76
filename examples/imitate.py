"""Learns riichi from the games of a built-in policy, with nothing but NumPy, and enters the arena.

A small network scores each legal action from a few features of it, and is fitted to the teacher's choices.
Install a release build first: pip install .
"""

import argparse
import time

import numpy as np
from numpy.typing import NDArray

from suitwise import riichi
from suitwise.riichi import ACTIONS, CHOW_LOW, HELD_COPY, KONG, PONG

Floats = NDArray[np.float32]
Integers = NDArray[np.int64]
Observation = dict[str, NDArray[np.int8]]

HIDDEN = 48
TILE = np.arange(34)
# The tile of each action that discards one or makes a kong of one. The others get theirs from the table.
TILE_OF = np.concatenate([TILE, [4, 13, 22], np.zeros(KONG - HELD_COPY, int), TILE])
# Discards, red ones, the seven single actions, pongs, chows and kongs.
KIND_OF = np.searchsorted([34, *range(HELD_COPY, PONG + 1), CHOW_LOW, KONG], np.arange(ACTIONS), "right")
# Terminals, twos and eights, the middle, winds and dragons.
CLASS_OF = np.array([0, 1, 2, 2, 2, 2, 2, 1, 0] * 3 + [3] * 4 + [4] * 3)
# For each pair of tiles, whether they are of one suit and one, two or three ranks apart.
SAME_SUIT = (TILE[:, None] // 9 == TILE // 9) & (TILE < 27)
NEAR = [(SAME_SUIT & (abs(TILE[:, None] - TILE) == gap)).astype(np.float32) for gap in (1, 2, 3)]


def features(seen: Observation) -> tuple[Integers, Integers, Floats]:
    """The row and the number of every legal action in a batch, in order, and its features."""
    rows, actions = np.nonzero(seen["action_mask"])
    in_play = TILE_OF[(seen["drawn"] + seen["offer"]).argmax(axis=1)]
    tiles = np.where((actions >= HELD_COPY) & (actions < KONG), in_play[rows], TILE_OF[actions])

    hand, unseen = seen["hand"].astype(np.float32), seen["unseen"] / np.float32(4)
    threats = seen["riichi"][:, 1:]
    safe = ((seen["discards"][:, 1:] > 0) | (threats == 0)[:, :, None]).all(axis=1) & threats.any(axis=1)[
        :, None
    ]
    valued = (TILE > 30) | (27 + seen["winds"][:, :1] == TILE) | (27 + seen["round_wind"] == TILE)
    of_tiles = [hand == 2, hand > 2, unseen, seen["dora"], safe, safe @ NEAR[2], valued]
    of_tiles += [np.minimum(hand, 1) @ near for near in NEAR] + [unseen @ near for near in NEAR[:2]]

    is_open = seen["meld_kinds"][:, 0, :3].any(axis=1)
    has_yaku = ((seen["melds"][:, 0] + hand > 2) & valued).any(axis=1)
    of_rows = [
        seen["distance"][:, 0] / 3,
        seen["tiles_left"][:, 0] / 70,
        threats.any(axis=1),
        is_open,
        has_yaku,
    ]
    further = seen["distance_after"][rows, actions] - seen["distance"][rows, 0]
    columns = [further, *(each[rows, tiles] for each in of_tiles), *(each[rows] for each in of_rows)]
    kinds, classes = np.eye(KIND_OF[-1] + 1)[KIND_OF[actions]], np.eye(5)[CLASS_OF[tiles]]
    return rows, actions, np.column_stack([*columns, kinds, classes]).astype(np.float32)


class Student:
    """One hidden layer. It is a policy: called with a batch of observations, it gives their actions."""

    def __init__(self, inputs: int) -> None:
        random = np.random.default_rng(0)
        shapes = (inputs, HIDDEN), (HIDDEN,)
        self.weights = [random.normal(0, shape[0] ** -0.5, shape).astype(np.float32) for shape in shapes]
        self.squares = [np.ones_like(weights) * 1e-3 for weights in self.weights]

    def scores(self, rows: Integers, actions: Integers, inputs: Floats) -> tuple[Floats, Floats]:
        """The score of each row's actions, and the hidden layer."""
        hidden = np.maximum(inputs @ self.weights[0], 0)
        scores = np.full((rows[-1] + 1, ACTIONS), -np.inf, np.float32)
        scores[rows, actions] = hidden @ self.weights[1]
        return scores, hidden

    def __call__(self, seen: Observation) -> Integers:
        return self.scores(*features(seen))[0].argmax(axis=1)

    def learn(self, batch: riichi.Batch, rate: float) -> float:
        """One step of RMSProp on the cross-entropy. Returns how often it had agreed with the teacher."""
        rows, actions, inputs = features(batch.observation)
        scores, hidden = self.scores(rows, actions, inputs)
        chances = np.exp(scores - scores.max(axis=1, keepdims=True))
        chances /= chances.sum(axis=1, keepdims=True)
        errors = (chances[rows, actions] - (actions == batch.action[rows])) / len(scores)
        gradients = inputs.T @ (np.outer(errors, self.weights[1]) * (hidden > 0)), errors @ hidden
        for weights, squares, gradient in zip(self.weights, self.squares, gradients, strict=True):
            squares += 0.02 * (gradient**2 - squares)
            weights -= rate * gradient / (np.sqrt(squares) + 1e-8)
        return float(np.mean(scores.argmax(axis=1) == batch.action))


def train(teacher: str, games: int) -> Student:
    student, agreed = Student(features(next(riichi.dataset(games=1)).observation)[2].shape[1]), []
    for batch in riichi.dataset(games=games, players=teacher, seed=1, batch_size=512):
        agreed.append(student.learn(batch, rate=0.02 * (1 - batch.outcome["game"][0] / games)))
    print(f"It agrees with {teacher} in {np.mean(agreed[-len(agreed) // 10 :]):.1%} of its last decisions.")
    return student


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--teacher", default="expert", choices=riichi.POLICIES)
    parser.add_argument("--games", type=int, default=200, help="hanchan to learn from")
    parser.add_argument("--arena", type=int, default=1000, help="hanchan in each match; a multiple of 4")
    args, start = parser.parse_args(), time.perf_counter()
    student = train(args.teacher, args.games)
    print(f"Training took {time.perf_counter() - start:.0f} s. Its mean place, on walls that it never saw:")
    for against in ("random", "efficiency"):
        match = riichi.arena(student, args.arena, against=against, seed=2)
        print(f"against {against:10} {match.mean_place:.2f} ({match.ci95[0]:.2f} to {match.ci95[1]:.2f})")


if __name__ == "__main__":
    main()
