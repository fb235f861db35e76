"""Both games under Stable-Baselines3, which is too large to be among the tests' requirements."""

import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(find_spec("sb3_contrib") is None, reason="needs: pip install sb3-contrib")


@pytest.mark.parametrize("game", ["contest", "riichi"])
def test_maskable_ppo_trains_and_enters_the_arena(root: Path, game: str) -> None:
    """The example's environments raise on an illegal action, as the arena does, so the masks were obeyed."""
    command = [sys.executable, root / "examples/maskable_ppo.py", game, "--steps=2048"]
    assert "After 2,048 steps" in subprocess.run(command, check=True, capture_output=True, text=True).stdout
