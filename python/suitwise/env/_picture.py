"""A table as an RGB image, for videos of training."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

CLOTH, FACE, INK, RED = "#18543c", "#fffdf5", "#1e1e1e", "#c81e28"
SUITS = {"m": "#823214", "p": "#1e46aa", "s": "#147832"}
LABELS = dict(zip([f"{rank}z" for rank in range(1, 8)], "ESWNPFC", strict=True))
LABELS |= {"DOUBLE": "x2", "REVERSE": "Re", "PASS": "Pa"}

# In pixels. A line of more tiles shows its last ones.
CAPTION, TILE, LINE, TILES = 160, 20, 28, 32


def picture(lines: Sequence[tuple[str, Sequence[str]]]) -> NDArray[np.uint8]:
    """Each caption with its tiles. The size depends on the number of lines alone, so that frames match."""
    image = Image.new("RGB", (CAPTION + TILE * TILES, LINE * len(lines) + 4), CLOTH)
    pen = ImageDraw.Draw(image)
    for top, (caption, tiles) in zip(range(4, image.height, LINE), lines, strict=True):
        pen.text((4, top + 6), caption, FACE)
        for left, name in zip(range(CAPTION, image.width, TILE), tiles[-TILES:], strict=False):
            red = name[0] == "0"
            pen.rectangle((left, top, left + TILE - 3, top + LINE - 5), RED if red else FACE)
            label = "5" + name[1] if red else LABELS.get(name, name)
            pen.text((left + 2, top + 6), label, FACE if red else SUITS.get(name[-1], INK))
    return np.array(image)
