"""Every Python example runs: the pages' blocks, the docstrings, and the examples that need only NumPy."""

import doctest
import importlib
import pkgutil
import re
import subprocess
import sys
from pathlib import Path

import pytest

import suitwise

ROOT = Path(__file__).parents[2]
BLOCK = re.compile(r"^```python\n(.*?)^```$", re.MULTILINE | re.DOTALL)
PAGES = [
    page
    for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
    if BLOCK.search(page.read_text("utf-8"))
]


def check_bot(program: str) -> None:
    """A block that reads its standard input is the bot that throws what it draws."""
    settings = {"seed": 1, "length": "round"}
    log = suitwise.riichi.play(players="block", bot={"block": [sys.executable, "-c", program]}, **settings)
    assert log.events == suitwise.riichi.play(players="tsumogiri", **settings).events


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_blocks(
    page: Path, tmp_path: Path, monkeypatch: pytest.MonkeyPatch, capsys: pytest.CaptureFixture[str]
) -> None:
    """A page's blocks run in order, in one namespace. The comment after a `print` is what it prints."""
    monkeypatch.chdir(tmp_path)
    text, namespace = page.read_text("utf-8"), {"__name__": "__main__"}
    for block in BLOCK.finditer(text):
        if "sys.stdin" in block[1]:
            check_bot(block[1])
            continue
        # The blank lines give a traceback the page's own line numbers.
        exec(compile("\n" * text.count("\n", 0, block.start(1)) + block[1], page, "exec"), namespace)
        printed = iter(capsys.readouterr().out.splitlines())
        for promised in re.findall(r"^ *print\(.*\) +# (.*)$", block[1], re.MULTILINE):
            assert promised in printed


def test_docstrings() -> None:
    modules = [
        importlib.import_module(found.name) for found in pkgutil.walk_packages(suitwise.__path__, "suitwise.")
    ]
    failed, attempted = map(sum, zip(*map(doctest.testmod, [suitwise, *modules]), strict=True))
    assert failed == 0 < attempted


def test_the_training_example_beats_random() -> None:
    command = [sys.executable, ROOT / "examples/train.py", "--updates=10", "--walls=1000"]
    output = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    rates = {name: float(rate) for name, rate in re.findall(r"^(\w+) +wins +([\d.]+)%", output, re.MULTILINE)}
    assert rates["learned"] > rates["random"] + 10


def test_the_imitating_example_beats_random() -> None:
    command = [
        sys.executable,
        ROOT / "examples/imitate.py",
        "--teacher=efficiency",
        "--games=30",
        "--arena=12",
    ]
    output = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    assert float(re.search(r"^against random +([\d.]+)", output, re.MULTILINE)[1]) < 1.5
