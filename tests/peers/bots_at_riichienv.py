"""Seats four `suitwise riichi bot` processes at the table of the PyPI package `riichienv`.

Exits 1 if an answer is illegal there, or if a bot takes a line amiss. Seats 0 and 1 are sent arrays of
events, and seats 2 and 3 one event a line.
"""

import argparse
import json
import subprocess
import sys
from collections import Counter
from importlib.metadata import version
from typing import Any

from riichienv import RiichiEnv

Json = dict[str, Any]


class Bot:
    """One process, which keeps its seat for all games."""

    def __init__(self, command: str, policy: str, seat: int) -> None:
        words = [command, "riichi", "bot", "--policy", policy, str(seat)]
        self.process = subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.takes_arrays = seat < 2

    def ask(self, events: list[Json]) -> Json:
        assert self.process.stdin
        assert self.process.stdout
        # The table alone knows where it will ask, so it says where it does not.
        lines = (
            [events] if self.takes_arrays else [*({**e, "can_act": False} for e in events[:-1]), events[-1]]
        )
        self.process.stdin.writelines(json.dumps(line) + "\n" for line in lines)
        self.process.stdin.flush()
        answer: Json = json.loads(self.process.stdout.readline())
        return answer

    def close(self) -> bool:
        """Whether it had nothing more to say, and had taken every line."""
        rest, _ = self.process.communicate()
        return not rest and self.process.returncode == 0


def play(bots: list[Bot], seed: int, answers: Counter[str]) -> None:
    table = RiichiEnv(game_mode="4p-red-half", seed=seed)
    observations = table.reset()
    while not table.done():
        actions = {}
        for seat, observation in observations.items():
            answer = bots[seat].ask([json.loads(event) for event in observation.new_events()])
            actions[seat] = observation.select_action_from_mjai(answer)
            if actions[seat] is None or "error" in answer:
                legal = [action.to_mjai() for action in observation.legal_actions()]
                sys.exit(f"game {seed}, seat {seat}: {answer} is none of {legal}")
            answers[answer["type"]] += 1
        observations = table.step(actions)
    # The table answers an illegal action with a draw that names it.
    for event in table.mjai_log:
        if event["type"] == "ryukyoku" and "illegal" in event.get("reason", "").lower():
            sys.exit(f"game {seed}: {event}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", help="the suitwise binary")
    parser.add_argument("games", type=int, help="how many hanchan to play")
    parser.add_argument("--players", default="efficiency,random,random,efficiency", help="four policies")
    args = parser.parse_args()

    bots = [Bot(args.command, policy, seat) for seat, policy in enumerate(args.players.split(","))]
    answers: Counter[str] = Counter()
    for seed in range(args.games):
        play(bots, seed, answers)
    if not all(bot.close() for bot in bots):
        sys.exit("a bot refused a line, or answered one that asked nothing")
    kinds = ", ".join(f"{count} {kind}" for kind, count in answers.most_common())
    print(f"{args.games} hanchan at riichienv {version('riichienv')}, and no illegal answer among: {kinds}")


if __name__ == "__main__":
    main()
