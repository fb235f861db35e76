"""The README's chart, drawn from the report's own tables."""

import math
import re
from typing import NamedTuple


class Bar(NamedTuple):
    work: str
    peer: str
    # Where its figure stands: a heading of the report, then a pattern whose group is the ratio.
    section: str
    pattern: str


LAST_CELL = r".*\| ([\d.]+) [^|]*\|$"
BARS = [
    Bar("Scoring a win", "riichienv-core", "Scoring", r"^\| All suits" + LAST_CELL),
    Bar("Distance, one hand a call", "xiangting", "Distance", r"^\| uniform \| drop-in" + LAST_CELL),
    Bar("Useful tiles, one hand a call", "xiangting", "Useful tiles", r"^\| uniform \| drop-in" + LAST_CELL),
    Bar("Distance in a batch", "xiangting", "Distance", r"^\| uniform \| batch" + LAST_CELL),
    Bar("Distance of a NumPy batch", "a Python loop over xiangting", "Python", r"^\|.*\| ([\d.]+) x \|"),
    Bar("The contest's games", "the DP baseline", "Games", r"^The tables play ([\d.]+) "),
    Bar("Riichi rounds", "riichienv-core", "Riichi rounds", r"^\| `random`" + LAST_CELL),
]
WIDTH, LEFT, TOP, ROW, DECADE = 760, 250, 48, 44, 150


def ratio(report: str, bar: Bar) -> float:
    section = report.partition(f"\n### {bar.section}")[2].partition("\n### ")[0]
    found = re.search(bar.pattern, section, re.MULTILINE)
    if found is None:
        raise ValueError(f"the report has no figure for {bar.work!r}")
    return float(found[1])


def draw(report: str) -> str:
    bars = sorted((ratio(report, bar), bar) for bar in BARS)
    bottom = TOP + ROW * len(bars)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {bottom + 32}" width="{WIDTH}"'
        ' font-family="system-ui, sans-serif" font-size="14" fill="#1f2328">',
        '<rect width="100%" height="100%" rx="8" fill="#fff"/>',
        '<text x="16" y="28" font-size="16" font-weight="600">Times as fast, on one thread'
        ' <tspan font-size="13" font-weight="400" fill="#59636e">(logarithmic scale)</tspan></text>',
    ]
    for power in range(4):
        x = LEFT + DECADE * power
        parts.append(f'<path d="M{x} {TOP}V{bottom}" stroke="#d1d9e0"/>')
        parts.append(
            f'<text x="{x}" y="{bottom + 18}" text-anchor="middle" fill="#59636e">{10**power}</text>'
        )
    for row, (times, bar) in enumerate(bars):
        y, length = TOP + ROW * row, round(DECADE * math.log10(times))
        parts += [
            f'<text x="{LEFT - 12}" y="{y + 19}" text-anchor="end">{bar.work}</text>',
            f'<text x="{LEFT - 12}" y="{y + 35}" text-anchor="end" font-size="12" fill="#59636e">'
            f"against {bar.peer}</text>",
            f'<rect x="{LEFT}" y="{y + 9}" width="{length}" height="26" rx="2" fill="#1a7f5a"/>',
            f'<text x="{LEFT + length - 8}" y="{y + 27}" text-anchor="end" font-weight="600" fill="#fff">'
            f"{times:.{1 if times < 100 else 0}f} x</text>",
        ]
    return "\n".join([*parts, "</svg>\n"])
