"""Gathers every benchmark's tables into one report. Run it through benches/run."""

import argparse
import platform
import subprocess
import sys
from pathlib import Path

import chart
import footprint

PAGE = Path("docs/benchmarks.md")
CHART = Path("docs/images/speed.svg")
MARK = "<!-- What follows is the output of benches/run. -->\n"


def output(*command: str) -> str:
    print(*command, file=sys.stderr)
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def machine() -> str:
    info = Path("/proc/cpuinfo")
    lines = info.read_text().splitlines() if info.exists() else []
    facts = {key.strip(): value.strip() for key, _, value in (line.partition(":") for line in lines)}
    processor = facts.get("model name", platform.processor())
    if "cpu family" in facts:
        processor += f" (family {facts['cpu family']}, model {facts['model']})"
    cores = sum(line.startswith("processor") for line in lines) or "unknown"
    virtual = ", virtual" if "hypervisor" in facts.get("flags", "") else ""
    compiler = output("rustc", "--version").split()[1]
    return f"\n{processor}; {cores} cores{virtual}; {platform.system()}; Rust {compiler}.\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--write", action="store_true", help=f"update {PAGE} and {CHART}")
    write = parser.parse_args().write

    report = machine()
    for name in ["games", "policies", "hands", "lines", "scoring", "riichi", "logs", "chances"]:
        report += output("cargo", "bench", "--quiet", "--bench", name)
    report += output(sys.executable, "benches/python.py") + output(sys.executable, "benches/drop_ins.py")
    report += output("npm", "--prefix", "web", "run", "--silent", "bench")
    report += footprint.report()
    print(report)
    if write:
        method, mark, _ = PAGE.read_text().partition(MARK)
        PAGE.write_text(method + mark + report)
        CHART.write_text(chart.draw(report))


if __name__ == "__main__":
    main()
