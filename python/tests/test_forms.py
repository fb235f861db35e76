"""Hands in the forms that programs hold them in: labelled counts, lists of names and tile numbers."""

from collections import Counter
from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd
import polars as pl
import pytest

import suitwise
from dealing import mixed
from suitwise import TILES, Hand, TileSet

HANDS = mixed(8, 200)
FRAME = pd.DataFrame(HANDS, columns=TILES)
SORTED = FRAME.sort_index(axis=1)
MJAI = {tile: Hand(tile).display("mjai") for tile in TILES}
WORDS = dict(zip(TILES[27:], ["East", "South", "West", "North", "Haku", "Hatsu", "Chun"], strict=True))

TABLES: dict[str, Callable[[], Any]] = {
    "in order": lambda: FRAME,
    "sorted": lambda: SORTED,
    "with other columns": lambda: SORTED.assign(id="x", weight=0.5),
    "MJAI names": lambda: SORTED.rename(columns=MJAI),
    "English names": lambda: SORTED.rename(columns=WORDS),
    "suit first": lambda: SORTED.rename(columns=lambda tile: tile[::-1]),
    "prefixed": lambda: SORTED.add_prefix("count_"),
    "two levels": lambda: pd.concat({"count": SORTED}, axis=1),
    "nullable": lambda: SORTED.astype("Int64"),
    "polars": lambda: pl.DataFrame(SORTED.to_dict("list")),
    "structured": lambda: SORTED.to_records(index=False),
    "records": lambda: SORTED.to_dict("records"),
    "series": lambda: [row for _, row in SORTED.iterrows()],
    "no tiles named": lambda: pd.DataFrame(HANDS, columns=[f"n_{index}" for index in range(34)]),
    "unknown honours in place": lambda: FRAME.rename(columns={"6z": "prosperity"}),
}


@pytest.mark.parametrize("name", TABLES)
def test_a_table_is_read_by_its_labels(name: str) -> None:
    assert np.array_equal(suitwise.counts(TABLES[name]()), HANDS)
    assert np.array_equal(suitwise.distance(TABLES[name]()), suitwise.distance(HANDS))


def test_one_hand_is_read_by_its_labels() -> None:
    hand = Hand("123m456p789s1122z")
    row = pd.Series(hand.counts, TILES).sort_index()
    rows: list[Any] = [row, row[row > 0], dict(row), Counter(hand.pieces), row.to_frame().T.to_records()[0]]
    for labelled in rows:
        assert (Hand(labelled), suitwise.distance(labelled), suitwise.analyze(labelled).distance) == (
            hand,
            1,
            1,
        )
    assert suitwise.distance(pd.Series(["11z", "1z"], index=["9m", "1m"])).tolist() == [0, 1]


def test_names_and_numbers() -> None:
    hand = Hand("23m05p")
    names: Any = ["2m", "3m", "5pr", "5p"]
    for spelling in (names, tuple(names), np.array(names), pd.Series(names), str(names), "23mr55p"):
        assert Hand(spelling) == hand
    assert Hand(["E", "[555z]"]) == Hand("1z [555z]")
    assert Hand([4, 8, 52, 53], notation="numbers") == Hand("m23p05", notation="majiang") == hand
    assert hand.display("numbers") == "4 8 52 53"
    assert suitwise.distance(np.array([[4, 8, 52, 53], [0, 40, 80, 120]]), notation="numbers").tolist() == [
        1,
        3,
    ]
    assert suitwise.distance([names, ["E", "E"]]).tolist() == [1, 0]
    assert suitwise.distance(np.array([names, names])).tolist() == [1, 1]
    assert suitwise.distance("23m05p + 1m") == 0


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: suitwise.distance(SORTED.rename(columns={"6z": "x"})), ValueError, "'x' names no tile"),
        (lambda: suitwise.distance(SORTED.assign(E=0)), ValueError, "'1z' and 'E' both name 1z"),
        (lambda: Hand({"5m": 1, "0m": 1}), ValueError, "both name 5m"),
        (lambda: Hand("678s345p3306m c534s"), ValueError, "ambiguous"),
        (lambda: Hand("m123z11"), ValueError, 'notation="majiang"'),
        (lambda: Hand(["2m", "34m"]), ValueError, "item 1: .* exactly one tile"),
        (lambda: Hand(["2m", 3]), TypeError, "item 1: expected a tile's name"),  # type: ignore[arg-type]
        (lambda: suitwise.distance(["1m", "1m"]), ValueError, r"pass Hand\(tiles\)"),
        (lambda: Hand([4, 8, 52, 53]), ValueError, 'notation="numbers"'),
        (lambda: Hand([4, 136], notation="numbers"), ValueError, "number 136"),
        (lambda: Hand(Hand("11z").counts, notation="numbers"), ValueError, "0 comes twice"),
        (lambda: Hand("1z").draw(27), TypeError, r"^tile: .*TILES\[n\].* not int"),  # type: ignore[arg-type]
        (lambda: TileSet([27]), TypeError, r"^tiles: .*TILES\[n\].* not int"),  # type: ignore[list-item]
    ],
)
def test_refusals(call: Callable[[], object], error: type[Exception], message: str) -> None:
    with pytest.raises(error, match=message):
        call()
