"""A table as an RGB image, for videos of training. It needs no font and no graphics library."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

Image = NDArray[np.uint8]
Colour = tuple[int, int, int]

# Five rows of three pixels for each character, a row to an octal digit.
_GLYPHS = (
    "0:75557 1:26227 2:71747 3:71717 4:55711 5:74717 6:74757 7:71111 8:75757 9:75717 -:00700 "
    "A:25755 B:65656 C:34443 D:65556 E:74647 F:74644 G:34553 H:55755 I:72227 J:11152 K:55655 L:44447 M:57755 "
    "N:65555 O:25552 P:65644 Q:25573 R:65655 S:34216 T:72222 U:55557 V:55552 W:55775 X:55255 Y:55222 Z:71247"
)
FONT = {glyph[0]: glyph[2:] for glyph in _GLYPHS.split()}

CLOTH, FACE, INK, RED = (24, 84, 60), (255, 253, 245), (30, 30, 30), (200, 30, 40)
SUITS = {"m": (130, 50, 20), "p": (30, 70, 170), "s": (20, 120, 50)}
LABELS = dict(zip([f"{rank}z" for rank in range(1, 8)], "ESWNPFC", strict=True))
LABELS |= {"DOUBLE": "X2", "REVERSE": "RE", "PASS": "PA"}

# In pixels before the image is doubled. A line of more tiles shows its last ones.
CAPTION, TILE, LINE, TILES = 80, 10, 14, 32


def _write(image: Image, top: int, left: int, text: str, colour: Colour) -> None:
    for place, character in enumerate(text.upper()):
        rows = np.array([int(digit) for digit in FONT.get(character, "00000")])
        image[top : top + 5, left + 4 * place : left + 4 * place + 3][rows[:, None] & (4, 2, 1) > 0] = colour


@cache
def _tile(name: str) -> Image:
    image = np.full((LINE - 2, TILE - 1, 3), FACE, np.uint8)
    red = name[0] == "0"
    label = "5" + name[1] if red else LABELS.get(name, name)
    if red:
        image[:] = RED
    _write(image, 3, 5 - 2 * len(label), label, FACE if red else SUITS.get(name[-1], INK))
    return image


def picture(lines: Sequence[tuple[str, Sequence[str]]]) -> Image:
    """Each caption with its tiles. The size depends on the number of lines alone, so that frames match."""
    image = np.full((LINE * len(lines) + 2, CAPTION + TILE * TILES, 3), CLOTH, np.uint8)
    for top, (caption, tiles) in zip(range(2, len(image), LINE), lines, strict=True):
        _write(image, top + 3, 2, caption[: CAPTION // 4 - 1], FACE)
        for left, name in zip(range(CAPTION, image.shape[1], TILE), tiles[-TILES:], strict=False):
            image[top : top + LINE - 2, left : left + TILE - 1] = _tile(name)
    return image.repeat(2, axis=0).repeat(2, axis=1)
