"""Tiles as a notebook shows them: the replay page's drawings, as images that need no script or font."""

import html
import re
from base64 import b64encode
from collections.abc import Iterable, Sequence
from functools import cache
from xml.etree import ElementTree

from . import _native


@cache
def _drawings() -> tuple[str, list[str]]:
    """The styles and shapes that faces share, and each tile's face."""
    style, shapes = ElementTree.fromstring(re.sub(r' xmlns="[^"]*"', "", _native.FACES))
    by_id = {shape.attrib["id"]: shape for shape in shapes}
    faces = [by_id[f"t{index}"] for index in range(37)]
    for face in faces:
        shapes.remove(face)
        del face.attrib["id"]
    style_text, shapes_text, *texts = (
        ElementTree.tostring(part, "unicode") for part in (style, shapes, *faces)
    )
    return style_text + shapes_text, texts


def _tile(name: str, place: int) -> str:
    face = _drawings()[1][_native.parse_tiles(name).bit_length() - 1]
    if name.startswith("0"):
        face = re.sub(r"\b(ink|green|blue)\b", "red", face)
    body = '<rect x="-2" y="-2" width="64" height="84" rx="8" fill="#fffdf5" stroke="#999" stroke-width="2"/>'
    return f'<g transform="translate({68 * place + 4} 4)">{body}{face}</g>'


def tiles(names: Iterable[str]) -> str:
    """These tiles side by side. The names are the engine's own, never a user's text."""
    names = list(names)
    if not names:
        return ""
    shapes = _drawings()[0] + "".join(_tile(name, place) for place, name in enumerate(names))
    image = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {68 * len(names)} 88">{shapes}</svg>'
    source = f"data:image/svg+xml;base64,{b64encode(image.encode()).decode()}"
    style = "display:inline;margin:2px 10px 2px 0;vertical-align:middle"
    return f'<img alt="{" ".join(names)}" width="{34 * len(names)}" style="{style}" src="{source}"/>'


def frame(page: str, at_end: bool = False) -> str:
    """A whole replay page, kept apart from the notebook's own."""
    # The page opens at the step that its address names, or at the last if there are fewer.
    page += f"<script>location.hash = {10**9}</script>" * at_end
    style = "width:100%;height:760px;border:0"
    return f'<iframe sandbox="allow-scripts" style="{style}" srcdoc="{html.escape(page)}"></iframe>'


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """A table of cells that are already HTML."""

    def line(tag: str, cells: Sequence[object]) -> str:
        return (
            "<tr>"
            + "".join(f'<{tag} style="text-align:left;padding-right:1em">{cell}</{tag}>' for cell in cells)
            + "</tr>"
        )

    return f"<table>{line('th', headings)}{''.join(line('td', row) for row in rows)}</table>"
