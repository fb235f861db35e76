"""The table that leads the manual's page, picked from the whole report."""

from typing import NamedTuple


class Job(NamedTuple):
    name: str
    # How its row begins in the report, after `heading:` where labels repeat.
    # The next three are filled from that row's cells, by place.
    row: str
    ours: str
    peer: str
    ratio: str
    # How the row of its floor begins.
    floor: str = ""


XIANGTING, BATCH, EVALUATION = "`xiangting`", "The floor:Distances, avx2", "The floor:Evaluations, avx2"
JOBS = [
    Job("Distance, one hand a call", "uniform | drop-in", "{2} ns", XIANGTING + ", {3} ns", "{4}", BATCH),
    Job("Distance in a batch", "uniform | batch, avx2", "{2} ns", XIANGTING + ", {3} ns", "{4}", BATCH),
    Job(
        "Useful and spare tiles in a batch",
        "uniform | batch with spare tiles, avx2",
        "{2} ns",
        XIANGTING + ", useful only, {3} ns",
        "{4}",
        EVALUATION,
    ),
    Job("Scoring a win", "All suits, from a built hand", "{1} ns", "`riichienv-core`, {2} ns", "{3}"),
    Job("Chances at 2-shanten, detour 1", "2 | 1", "{3} ms", "mahjong-cpp, {5} peer calls", "{6}"),
    Job(
        "A riichi round of `random`",
        "Riichi rounds:`random`",
        "{1} ns",
        "`riichienv-core`, {3} peer calls",
        "{4}",
    ),
    Job("A riichi round of `efficiency`", "Riichi rounds:`efficiency`", "{1} ns", "", ""),
    Job(
        "Distance of a NumPy batch",
        "`distance`, `uint8`",
        "{1} ns",
        XIANGTING + " for Python, {3} ns",
        "{4}",
        BATCH,
    ),
    Job("A decision in riichi's environment", "All four seats |", "{1} ns", "`riichienv`, {3} ns", "{4}"),
    Job("The `mahjong` drop-in's score", "`estimate_hand_value`", "{1} ns", "`mahjong`, {3} ns", "{4}"),
    Job("Distance in JavaScript", "uniform | a hand built", "{2} ns", "majiang-core, {3} ns", "{4}"),
]
# Jobs whose peer, and floor, have rows of their own.
COMPARED = [
    ("A contest game", "ns", "The DP baseline", ["A game with", "A game on the DP", "The shuffle alone"]),
    ("Checking a hanchan", "µs", "`riichienv-core`, unchecked", ["suitwise, MJAI |", "riichienv-core 0.4"]),
]


def table(report: str) -> str:
    def cells(place: str) -> list[str]:
        heading, _, start = place.rpartition(":")
        lines = report[report.index(f"### {heading}") :].splitlines()
        row = next(line for line in lines if line.startswith(f"| {start}"))
        return [cell.split()[0] for cell in row.split("|")[1:-1]]

    def floor_of(place: str) -> str:
        _, _, reading, _, lookups, _ = cells(place)
        return f"{max(reading, lookups, key=float)} ns"

    lines = ["| Job | suitwise | The fastest peer | Times as fast | Floor |", "|---|--:|---|--:|--:|"]
    for job in JOBS:
        figures = " | ".join(text.format(*cells(job.row)) for text in (job.ours, job.peer, job.ratio))
        lines.append(f"| {job.name} | {figures} | {floor_of(job.floor) if job.floor else ''} |")
    for name, unit, peer, rows in COMPARED:
        ours, theirs, *floor = (float(cells(row)[1]) for row in rows)
        figures = f"{ours:.0f} {unit} | {peer}, {theirs:.0f} {unit} | {theirs / ours:.1f}"
        lines.append(f"| {name} | {figures} | {f'{floor[0]:.0f} {unit}' if floor else ''} |")
    return "\n".join(lines) + "\n"
