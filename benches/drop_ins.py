"""The drop-in for `mahjong` beside that package, call for call, and texts to counts. Prints Markdown tables.

Install a release build first: pip install '.[bench]'
"""

import sys
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any

from python import Work, check, compare

import suitwise
from suitwise import _native

sys.path.append(str(Path(__file__).parents[1] / "python/tests"))
from dealing import deal
from wins import Win, deal_win, package, plain

WINS, TEXTS, PEER_TEXTS = 5_000, 1_000_000, 20_000
OURS, THEIRS = package("suitwise.compat.mahjong"), package("mahjong")


def calls(function: Callable[..., Any], arguments: list[tuple[Any, ...]]) -> Work:
    def work() -> int:
        for args in arguments:
            function(*args)
        return len(arguments)

    return work


def value(library: Any, win: Win) -> Any:
    return library.HandCalculator.estimate_hand_value(*win.arguments(library))


def valuations() -> None:
    """Only wins that score are timed: a refusal costs neither side much."""
    random = Random(1)
    wins = [win for win in (deal_win(random) for _ in range(WINS)) if not value(THEIRS, win).error]
    if any(plain(value(OURS, win)) != plain(value(THEIRS, win)) for win in wins):
        sys.exit("the answers differ: estimate_hand_value")
    counts = [(hand,) for hand in deal(1, WINS).tolist()]
    counts += [(THEIRS.TilesConverter.to_34_array(win.tiles),) for win in wins if len(win.tiles) == 14]
    check("is_agari", *([it.Agari.is_agari(*args) for args in counts] for it in (OURS, THEIRS)))
    works: dict[str, Callable[[Any], Work]] = {
        "`estimate_hand_value`": lambda it: calls(
            it.HandCalculator.estimate_hand_value, [win.arguments(it) for win in wins]
        ),
        "The same, with making its config and melds": lambda it: calls(value, [(it, win) for win in wins]),
        "`is_agari`": lambda it: calls(it.Agari.is_agari, counts),
    }
    compare("call", [(name, work(OURS), "`mahjong`", work(THEIRS)) for name, work in works.items()])


def texts() -> None:
    hands = deal(2, TEXTS)
    spelled = [str(suitwise.Hand(hand)) for hand in hands.tolist()]
    convert, few = THEIRS.TilesConverter.one_line_string_to_34_array, spelled[:PEER_TEXTS]
    check("counts", suitwise.counts(spelled), hands)
    check("the peer's counts", [convert(text) for text in few], hands[:PEER_TEXTS])
    peer = calls(convert, [(text,) for text in few])
    compare(
        "text", [("`counts` of a million texts", lambda: len(suitwise.counts(spelled)), "`mahjong`", peer)]
    )


if __name__ == "__main__":
    if _native.DEBUG:
        sys.exit("this is a debug build, whose speed says nothing")
    valuations()
    texts()
