"""How far the model of chances lies above play on really shuffled walls: chances_error.py [SUITWISE]."""

import json
import math
import random
import subprocess
import sys
from typing import Any

COMMAND = sys.argv[1] if len(sys.argv) > 1 else "suitwise"
TILES = [f"{rank}{suit}" for suit in "mpsz" for rank in range(1, 8 if suit == "z" else 10)] * 4
# Enough deals to find so many hands of each distance, each of which is played on so many walls.
DEALS, HANDS, WALLS = 400_000, 20, 50_000


def run(arguments: list[str], lines: list[str]) -> list[str]:
    done = subprocess.run(
        [COMMAND, *arguments], input="\n".join(lines), stdout=subprocess.PIPE, text=True, check=True
    )
    return done.stdout.splitlines()


def excess(answers: list[dict[str, Any]], key: str) -> str:
    """Of the model's sum over the hands, relative to the real one, with a 95 % interval."""
    played = [answer["play_out"][key] for answer in answers]
    real = sum(rate["value"] for rate in played)
    reach = math.hypot(*((rate["ci95"][1] - rate["ci95"][0]) / 2 for rate in played))
    return f"{100 * (sum(answer[key] for answer in answers) / real - 1):+.1f} ± {100 * reach / real:.1f} %"


def main() -> None:
    dealer = random.Random(1)
    deals = [("".join(tiles[1:]), tiles[0]) for tiles in (dealer.sample(TILES, 14) for _ in range(DEALS))]
    distances = list(map(int, run(["distance", "--file", "-"], [hand for hand, _ in deals])))
    print("| Shanten | Turn | Mean `win` | `ready` | `win` | `score` |\n|---|---|---|---|---|---|")
    for shanten in range(5):
        chosen = [deal for deal, distance in zip(deals, distances, strict=True) if distance == shanten + 1]
        assert len(chosen) >= HANDS
        for turn in (1, 9):
            cases = [
                json.dumps({"hand": hand, "dora": dora, "turn": turn, "play_out": WALLS, "seed": seed})
                for seed, (hand, dora) in enumerate(chosen[:HANDS], 100 * (10 * shanten + turn))
            ]
            answers = list(map(json.loads, run(["chances", "--batch"], cases)))
            mean = sum(answer["win"] for answer in answers) / HANDS
            cells = " | ".join(excess(answers, key) for key in ("ready", "win", "score"))
            print(f"| {shanten} | {turn} | {100 * mean:.1f} % | {cells} |", flush=True)


if __name__ == "__main__":
    main()
