"""Holds reviews against Mortal's, in reports of mjai-reviewer: python examples/against_mortal.py REPORT..."""

import gzip
import json
import sys
from collections import Counter
from pathlib import Path
from typing import Any

from suitwise import riichi


def move(action: dict[str, Any]) -> tuple[str, str | None, tuple[str, ...]]:
    tile = action["pai"] if action["type"] == "dahai" else None
    return action["type"], tile, tuple(sorted(action.get("consumed", ())))


def count(path: Path, counts: Counter[str]) -> None:
    content = path.read_bytes()
    rounds = json.loads(gzip.decompress(content) if path.suffix == ".gz" else content)["review"]["kyokus"]
    entries = [(deal, entry) for deal, one in enumerate(rounds) for entry in one["entries"]]
    for ours in riichi.review(path).decisions:
        moment = (ours["deal"], move(ours["actual"]))
        place = next(
            (at for at, it in enumerate(entries[:3]) if (it[0], move(it[1]["actual"])) == moment), None
        )
        if place is None:
            continue
        theirs, entries = entries[place][1], entries[place + 1 :]
        values = {move(detail["action"]): detail["q_value"] for detail in theirs["details"]}
        advised, actual = (values.get(move(ours[key])) for key in ("advised", "actual"))
        counts["decisions in both reviews"] += 1
        counts["with the same advice"] += move(theirs["expected"]) == move(ours["advised"])
        if not ours["agrees"] and advised is not None and actual is not None:
            counts[f"verdicts of {ours['verdict']}"] += 1
            counts[f"of those ({ours['verdict']}), Mortal prefers the advised move"] += advised > actual


if __name__ == "__main__":
    totals: Counter[str] = Counter()
    for argument in sys.argv[1:]:
        count(Path(argument), totals)
    for name, total in totals.items():
        print(total, name)
