"""Gathers every benchmark's tables into one report. Run it through benches/run."""

import argparse
import platform
import subprocess
import sys
from pathlib import Path

import footprint
import headline

PAGE = Path("docs/benchmarks.md")
MARK = "<!-- benches/run -->\n"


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


def page(report: str) -> str:
    before, _, after = PAGE.read_text().split(MARK)
    processor = report.strip().splitlines()[0]
    figures = f"\n{headline.table(report)}\n{processor}\n\n{report[report.index('### The page') :]}\n"
    return MARK.join([before, figures, after])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--write", action="store_true", help=f"update {PAGE}")
    write = parser.parse_args().write

    report = machine()
    for name in ["games", "policies", "hands", "lines", "scoring", "riichi", "logs", "chances"]:
        report += output("cargo", "bench", "--quiet", "--bench", name)
    report += output(sys.executable, "benches/python.py") + output(sys.executable, "benches/drop_ins.py")
    report += output("npm", "--prefix", "web", "run", "--silent", "bench")
    report += footprint.report()
    print(report)
    if write:
        PAGE.write_text(page(report))


if __name__ == "__main__":
    main()
