"""What to discard, what to hope for and what to claim."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, cast

from . import _generated, _html, _native
from ._hand import Hand, HandLike

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Analysis(_generated.Analysis):
    """A hand, explained: the keys of `suitwise analyze --json`. Counts are of unseen tiles."""

    def _repr_html_(self) -> str:
        page = f"{self.hand._repr_html_()}<p>Distance {self.distance}, {self.form} form</p>"
        if not self.discards:
            return page + _html.table(
                ["Unseen", "Useful tiles"], [(self.useful_count, _html.tiles(self.useful))]
            )
        if self.chances:
            rated = [
                (
                    _html.tiles([d.tile]),
                    f"{d.score:.0f}",
                    f"{d.win:.1%}",
                    f"{d.ready:.1%}",
                    _html.tiles(d.useful),
                )
                for d in self.discards
                if d.score is not None
            ]
            return page + _html.table(["Discard", "Score", "Win", "Ready", "Useful tiles"], rated)
        rows = [
            (_html.tiles([d.tile]), d.distance, d.useful_count, _html.tiles(d.useful)) for d in self.discards
        ]
        return page + _html.table(["Discard", "Distance", "Unseen", "Useful tiles"], rows)


def analyze(hand: HandLike, **keys: Unpack[_generated.AnalyzeKeys]) -> Analysis:
    """Explains a hand: its blocks, useful tiles, best discards, and what its waits are worth.

    >>> best = analyze("123m456p23789s117z", seen="44s").discards[0]
    >>> best.tile, best.useful, best.useful_count
    ('7z', TileSet('14s'), 6)

    Args:
        hand: Text, 34 counts or a `Hand`. In text, a tile after `+` is the `offer`.
        keys: Those of a line of `suitwise analyze --batch`. `seen`, `discards` and `against` give the tiles
            in sight, and `offer` another player's discard. With `turn` the discards are ranked as in
            `chances`. The keywords of `score` that are known before a win decide the waits' values.
    """
    text, read = _native.analyze(
        hand, (keys.pop("forms", None), None, None, keys.pop("notation", None)), keys
    )
    return Analysis._read(json.loads(text), hand=Hand(cast(Hand, read)))
