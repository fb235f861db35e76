"""One hand: its type, its tile sets and its analysis."""

import json
import pickle
from base64 import b64decode
from collections.abc import Callable
from dataclasses import is_dataclass
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest

import suitwise
from suitwise import Hand, TileSet

READY = "123m456p789s1122z"


def test_every_spelling_of_one_hand() -> None:
    hand = Hand(READY)
    counts = hand.counts
    texts = [hand.display(notation) for notation in ("mpsz", "contest", "uva", "mjai", "unicode")]
    for spelling in [*texts, f"\ufeff {READY.upper()}\r\n", counts, tuple(counts), np.array(counts), hand]:
        assert Hand(spelling) == hand
        assert type(suitwise.distance(spelling)) is int
        assert (suitwise.distance(spelling), suitwise.waits(spelling)) == (1, {"1z", "2z"})
    assert (hand.distance, hand.shanten, hand.useful, hand.waits) == (1, 0, TileSet("12z"), TileSet("12z"))
    assert hand.draw("9m").spare == suitwise.spare(READY + "9m") == TileSet("9m")
    assert [suitwise.TILES[index] for index, count in enumerate(counts) for _ in range(count)] == hand.pieces


def test_options() -> None:
    assert suitwise.distance("1133m5577p2299s1z", forms="standard") == 4
    assert suitwise.distance("1111m111122233z", three_player=True) == 3
    assert (suitwise.distance("1m [111m]"), suitwise.distance("1m [111m]", count_melds=True)) == (1, 2)
    assert suitwise.useful("1T", notation="uva") == {"1p"}
    own_rules = Hand("1111m111122233z", three_player=True)
    assert (suitwise.distance(own_rules), suitwise.distance(own_rules, three_player=False)) == (3, 2)


def test_moves_make_new_hands() -> None:
    hand = Hand("23m11z [555z]", count_melds=True)
    drawn = hand.draw("0m")
    assert (str(hand), repr(drawn)) == ("23m11z [555z]", "Hand('230m11z [555z]', count_melds=True)")
    assert (drawn.discard("0m"), drawn.melds) == (hand, ["[555z]"])
    assert suitwise.after_discards(drawn)[[0, 1, 4, 27]].tolist() == [suitwise.NOT_HELD, 1, 1, 2]


@pytest.mark.parametrize(
    "value",
    [
        Hand("406m1z (4444p)", forms="standard", count_melds=True),
        Hand("1m PASS"),
        TileSet("19m7z"),
        TileSet(),
    ],
    ids=repr,
)
def test_values_survive_repr_and_pickle(value: object) -> None:
    assert len({value, eval(repr(value)), pickle.loads(pickle.dumps(value))}) == 1


def test_a_tile_set_is_a_set_of_names() -> None:
    tiles = TileSet(["7z", "1m", "0p"])
    assert (list(tiles), len(tiles), str(tiles)) == (["1m", "5p", "7z"], 3, "1m5p7z")
    assert tiles.bits == 1 | 1 << 13 | 1 << 33
    assert [tile in tiles for tile in ("1m", "ZHONG", "2m", "1m5p", "", "?", 0)] == [True] * 2 + [False] * 5
    assert tiles - {"1m"} | TileSet("9s") == TileSet("5p9s7z")
    assert {frozenset(tiles): "same"}[tiles] == "same"


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: Hand("11111m"), ValueError, "column 1: a fifth copy of 1m"),
        (lambda: Hand("123m"), ValueError, "3 tiles"),
        (lambda: Hand("11z\x1b[2J"), ValueError, r"\\u\{1b\}"),
        (lambda: Hand(" " * 2**21), ValueError, "1 MiB"),
        (lambda: Hand("1T", notation="mpsz"), ValueError, "1T"),
        (lambda: Hand("11z", notation="tenhou"), ValueError, "expected one of mpsz, contest"),
        (lambda: Hand("11z", forms="pairs"), ValueError, "expected one of standard"),
        (lambda: Hand("11z", forms=[]), ValueError, "at least one"),
        (lambda: Hand("11z", three_player="no"), TypeError, "bool"),
        (lambda: Hand("11z").draw("1m"), ValueError, "must discard"),
        (lambda: Hand("11z").discard("1m"), ValueError, "holds no 1m"),
        (lambda: suitwise.useful("11z", players=3), TypeError, "unexpected keyword 'players'"),
        (lambda: suitwise.distance("11z", threads=-1), ValueError, "threads is -1"),
        (lambda: suitwise.analyze("11z", seen="111z"), ValueError, "seen and the hand together"),
        (lambda: suitwise.analyze("11z", offer="1m"), ValueError, "offer: .* must discard"),
        (lambda: suitwise.analyze("11z", sean="1m"), TypeError, 'unexpected keyword "sean"'),
    ],
)
def test_refusals(call: Callable[[], object], error: type[Exception], message: str) -> None:
    with pytest.raises(error, match=message):
        call()


def plain(value: Any) -> Any:
    """A result in the shape of the command's JSON."""
    if is_dataclass(value):
        keys = {key: plain(getattr(value, key)) for key in value.to_dict()}
        return keys | ({"ron": {"error": "no_yaku"}} if keys.get("ron") == "no_yaku" else {})
    if isinstance(value, list | suitwise.Payments):
        return [plain(item) for item in value]
    return str(value) if isinstance(value, Hand | TileSet) else value


@pytest.mark.parametrize(
    ("hand", "options"),
    [
        ("3467m23468p11s557z", {"seen": "25m7z"}),
        ("123m456p23789s117z", {"dora": "4s", "seat": "east", "rules": "ema"}),
        ("123m45p99s177z [789s]", {"offer": "7z"}),
        ("123m456p789s3344z", {}),
    ],
)
def test_an_analysis_is_the_commands(command: Callable[..., str], hand: str, options: dict[str, str]) -> None:
    analysis = suitwise.analyze(hand, **options)
    flags = [f"--{name}={value}" for name, value in options.items()]
    assert plain(analysis) == json.loads(command("analyze", hand, "--json", *flags))
    assert pickle.loads(pickle.dumps(analysis)) == analysis
    assert len(repr(analysis)) < 200


def test_discards_load_into_a_frame() -> None:
    frame = pd.DataFrame(suitwise.analyze("123m456p23789s117z", seen="44s").discards)
    assert frame.loc[0, ["tile", "useful_count"]].tolist() == ["7z", 6]


def drawn_tiles(value: Any) -> dict[str, bytes]:
    """Each tile's name and drawing, in order."""
    drawings = {}
    for image in ElementTree.fromstring(f"<div>{value._repr_html_()}</div>").iter("img"):
        _style, _shapes, *tiles = ElementTree.fromstring(b64decode(image.attrib["src"].split(",")[1]))
        faces = (ElementTree.tostring(face) for _body, face in tiles)
        drawings |= zip(image.attrib["alt"].split(), faces, strict=True)
    return drawings


def test_notebooks_show_tiles() -> None:
    assert list(drawn_tiles(Hand("05m [789s]"))) == ["0m", "5m", "7s", "8s", "9s"]
    faces = drawn_tiles(TileSet([*suitwise.TILES, "PASS", "REVERSE", "DOUBLE"])) | drawn_tiles(
        Hand("0m0p0s1z")
    )
    assert len(set(faces.values())) == 40
    assert {"1s", "4s"} < set(drawn_tiles(suitwise.analyze("123m456p23789s117z")))
    assert {"1s", "4s"} < set(drawn_tiles(suitwise.analyze("123m456p23789s11z")))


def test_scores_of_other_programs(root: Path) -> None:
    answers = set()
    for name in ("rare-hands.jsonl", "reported.jsonl"):
        for line in (root / "tests/data/scoring" / name).read_text(encoding="utf-8").splitlines():
            case = json.loads(line)
            try:
                found = plain(suitwise.score(**case["case"]))
            except suitwise.ScoreError as error:
                found = {"error": error.answer}
            assert {key: found.get(key) for key in case["expect"]} == case["expect"], line
            answers.add(found.get("error"))
    assert answers >= {None, "no_yaku"}
