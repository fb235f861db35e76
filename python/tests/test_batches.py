"""Batches, held to `xiangting` hand by hand."""

import sys
import threading
import tracemalloc
from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd
import polars as pl
import pytest
import xiangting
from numpy.typing import NDArray

import suitwise
from dealing import THREE_PLAYER, deal, mixed
from suitwise import Hand

HANDS = mixed(3, 20_000)
FULL = mixed(4, 20_000, (2, 5, 8, 11, 14, 14))
FOUR = xiangting.PlayerCount.FOUR
QUESTIONS = [suitwise.distance, suitwise.useful, suitwise.spare, suitwise.waits, suitwise.after_discards]
QUESTIONS += [suitwise.counts, suitwise.useful_after_discards, suitwise.unseen_after_discards]
INTEGERS = ["u1", "i1", "u2", "i2", "u4", "i4", "u8", "i8", ">i2", ">u8", "longlong", "intc"]
Question = Callable[..., Any]


@pytest.mark.parametrize("three_player", [False, True])
def test_answers_are_the_peers(three_player: bool) -> None:
    hands = deal(5, 5_000, (4, 13, 14), THREE_PLAYER) if three_player else HANDS
    players = xiangting.PlayerCount.THREE if three_player else FOUR
    distances, useful = zip(
        *(xiangting.calculate_necessary_tiles(h, players) for h in hands.tolist()), strict=True
    )
    spare = [xiangting.calculate_unnecessary_tiles(hand, players)[1] for hand in hands.tolist()]
    flags = np.array([xiangting.to_array(bits) for bits in useful])
    ready = (np.array(distances) == 1) & (hands.sum(axis=1) % 3 == 1)
    assert suitwise.distance(hands, three_player=three_player).tolist() == list(distances)
    assert np.array_equal(suitwise.useful(hands, three_player=three_player), flags)
    assert suitwise.spare(hands, three_player=three_player).tolist() == [xiangting.to_array(b) for b in spare]
    assert np.array_equal(suitwise.waits(hands, three_player=three_player), flags & ready[:, None])


def test_distances_after_discards_are_the_peers() -> None:
    for hand, row in zip(FULL[::7].tolist(), suitwise.after_discards(FULL[::7]).tolist(), strict=True):
        for tile, count in enumerate(hand):
            after = [*hand[:tile], count - 1, *hand[tile + 1 :]]
            assert row[tile] == (
                xiangting.calculate_replacement_number(after, FOUR) if count else suitwise.NOT_HELD
            )


def test_one_less_than_the_distance_is_the_shanten_number() -> None:
    assert (suitwise.distance(HANDS) - 1).min() == -1


def misaligned(hands: NDArray[Any]) -> NDArray[Any]:
    return np.frombuffer(b"\0" + hands.tobytes(), hands.dtype, offset=1).reshape(hands.shape)


def packed_field(hands: NDArray[Any]) -> NDArray[Any]:
    records = np.zeros(len(hands), [("counts", hands.dtype, 34), ("label", "u1")])
    records["counts"] = hands
    return records["counts"]


LAYOUTS: list[Callable[[NDArray[Any]], NDArray[Any]]] = [
    np.ascontiguousarray,
    np.asfortranarray,
    lambda hands: hands[::-1, ::-1].copy()[::-1, ::-1],
    lambda hands: np.repeat(hands, 2, axis=0)[::2],
    lambda hands: np.pad(hands, ((0, 0), (3, 3)), constant_values=9)[:, 3:-3],
    misaligned,
    packed_field,
]


@pytest.mark.parametrize("dtype", INTEGERS)
def test_every_integer_type_and_layout(dtype: str) -> None:
    expected = suitwise.distance(HANDS)
    for layout in LAYOUTS:
        assert np.array_equal(suitwise.distance(layout(HANDS.astype(dtype))), expected)
    assert suitwise.distance(np.broadcast_to(HANDS[0].astype(dtype), (3, 34))).tolist() == [expected[0]] * 3


@pytest.mark.parametrize("question", QUESTIONS)
def test_every_container_and_thread_count(question: Question) -> None:
    expected = question(FULL)
    for threads in (0, 3):
        assert np.array_equal(question(FULL, threads=threads), expected)
    few, texts = FULL[::100], [str(suitwise.Hand(row)) for row in FULL[::100]]
    rows = [few.tolist(), list(few), few.astype(object), pd.DataFrame(few), pl.DataFrame(few)]
    for hands in [
        *rows,
        texts,
        np.array(texts),
        pd.Series(texts),
        pl.Series(texts),
        map(suitwise.Hand, texts),
    ]:
        assert np.array_equal(question(hands), expected[::100]), type(hands)
    for nothing in (FULL[:0], []):
        assert question(nothing).shape == expected[:0].shape


def test_options_reach_the_rows() -> None:
    hands = deal(6, 300)
    for forms in ("standard", "seven-pairs,thirteen-orphans", ["seven_pairs"]):
        assert suitwise.distance(hands, forms=forms).tolist() == [
            suitwise.Hand(h, forms=forms).distance for h in hands
        ]
        assert not np.array_equal(suitwise.distance(hands, forms=forms), suitwise.distance(hands))
    with pytest.raises(ValueError, match="three-player mahjong has no"):
        suitwise.distance(hands, three_player=True)


@pytest.mark.parametrize("question", QUESTIONS)
@pytest.mark.parametrize(
    ("dtype", "count"),
    [
        ("i8", 260),
        ("i8", 256),
        ("i8", -1),
        ("i1", -128),
        ("u2", 257),
        ("u8", 2**63 + 1),
        ("u1", 255),
        ("u1", 9),
    ],
)
def test_a_count_is_never_wrapped(question: Question, dtype: str, count: int) -> None:
    hands = FULL.astype(dtype)
    # In the second block of rows, and in the third.
    row = 4_100
    hands[[row, 2 * row], 10] = count
    for batch in (hands, np.asfortranarray(hands)):
        for threads in (1, 2):
            with pytest.raises(ValueError, match=f"^row {row}: {count} copies of 2p"):
                question(batch, threads=threads)
    with pytest.raises(ValueError, match=f"^row 5: {count} copies of 2p"):
        question(hands[row - 5 : row + 5].tolist())
    with pytest.raises(ValueError, match=f"^{count} copies of 2p"):
        question(hands[row])


def test_a_bad_row_is_found_far_into_a_batch() -> None:
    hands = np.tile(FULL, (110, 1))
    hands[2_150_000] = 0
    with pytest.raises(ValueError, match=r"^row 2150000: 0 tiles"):
        suitwise.distance(hands)


@pytest.mark.parametrize(
    ("hands", "error", "message"),
    [
        (FULL.astype(float), TypeError, "integers, not of float64"),
        (FULL.astype(bool), TypeError, "integers, not of bool"),
        (FULL[0].astype(float), TypeError, "integer counts, not float"),
        (FULL.T, ValueError, r"shape \(34, 20000\)"),
        (FULL.reshape(2, -1, 34), ValueError, r"shape \(2, 10000, 34\)"),
        (np.ma.masked_equal(FULL, 1), ValueError, "masked"),
        (FULL[0, :33], ValueError, "33 counts"),
        (["11z", None], TypeError, "row 1: expected a hand"),
        (["11z", "8z"], ValueError, 'row 1: "8z"'),
        (["1m", "2m", "3m", "4m"], ValueError, "single tiles"),
        (dict.fromkeys(range(34), 0), TypeError, "not dict"),
        ({"11z", "22z"}, TypeError, "not set"),
        (frozenset({"11z", "22z"}), TypeError, "not frozenset"),
        (b"123m11z", TypeError, "not bytes"),
        (None, TypeError, "not NoneType"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals(hands: Any, error: type[Exception], message: str) -> None:
    with pytest.raises(error, match=message):
        suitwise.distance(hands)


def test_a_hand_that_cannot_discard_is_a_bad_row() -> None:
    for hands in (["11z", "1z"], np.array([suitwise.Hand(text).counts for text in ("11z", "1z")])):
        with pytest.raises(ValueError, match=r"row 1: .* must draw first"):
            suitwise.after_discards(hands)


def test_contiguous_bytes_are_not_copied() -> None:
    hands = np.tile(FULL, (10, 1))
    hands.flags.writeable = False
    suitwise.distance(hands[:1])
    tracemalloc.start()
    suitwise.distance(hands)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert len(hands) <= peak < 2 * len(hands)


def test_the_gil_is_released() -> None:
    """With no forced switches, the other thread can run only if the call lets go."""
    hands, go, ran = np.tile(FULL, (25, 1)), threading.Event(), []
    suitwise.distance(hands[:1])
    other = threading.Thread(target=lambda: ran.append(go.wait()))
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        other.start()
        go.set()
        for _ in range(200):
            if not ran:
                suitwise.distance(hands)
        assert ran
    finally:
        sys.setswitchinterval(interval)
        other.join()


def test_counts_of_texts_names_and_hands() -> None:
    hands = [Hand(row) for row in HANDS[::50]]
    for batch in ([str(hand) for hand in hands], [hand.pieces for hand in hands], hands):
        counts = suitwise.counts(batch)
        assert counts.dtype == np.uint8
        assert np.array_equal(counts, HANDS[::50])
    assert suitwise.counts("05m [777z]").tolist() == [0] * 4 + [2] + [0] * 29
    with pytest.raises(ValueError, match=r"row 1: .* no place for PASS"):
        suitwise.counts(["11z", "1z PASS"])


def test_useful_tiles_and_unseen_copies_after_discards_are_the_peers() -> None:
    hands = FULL[::40]
    seen = np.random.default_rng(1).integers(0, 5 - hands)
    useful = np.zeros((len(hands), 34, 34), bool)
    for row, tile in np.argwhere(hands):
        after = (hands[row] - (np.arange(34) == tile)).tolist()
        useful[row, tile] = xiangting.to_array(xiangting.calculate_necessary_tiles(after, FOUR)[1])
    assert np.array_equal(suitwise.useful_after_discards(hands), useful)
    unseen = (useful * (4 - hands - seen)[:, None]).sum(axis=2)
    names = [np.repeat(suitwise.TILES, row).tolist() for row in seen]
    frame = pd.DataFrame(seen, columns=suitwise.TILES).sort_index(axis=1)
    for each in (seen, seen.tolist(), names, [" ".join(row) for row in names], frame):
        assert np.array_equal(suitwise.unseen_after_discards(hands, seen=each), unseen)


def test_unseen_copies_are_the_analysis() -> None:
    hand, seen = "3467m234p11s57z [123m]", ["2m", "5m", "7z"]
    expected = {discard.tile: discard.useful_count for discard in suitwise.analyze(hand, seen=seen).discards}
    counts = [seen.count(tile) for tile in suitwise.TILES]
    answers = [suitwise.unseen_after_discards(hand, seen=seen)]
    answers += [suitwise.unseen_after_discards([hand, hand], seen=it)[1] for it in ("25m7z", counts)]
    for copies in answers:
        assert {tile: copies[index] for index, tile in enumerate(suitwise.TILES) if copies[index]} == expected
    with pytest.raises(ValueError, match="seen has 3 rows; expected 2"):
        suitwise.unseen_after_discards([hand, hand], seen=seen)
    with pytest.raises(ValueError, match="row 0: seen and the hand together: 5 copies of 3m"):
        suitwise.unseen_after_discards([hand], seen="333m")


@pytest.mark.parametrize("question", QUESTIONS)
def test_bad_rows_can_be_marked(question: Question) -> None:
    hands, bad = FULL.astype(int), [0, 4_095, 4_096, 19_999]
    hands[bad, 10] = 300
    expected = question(FULL)
    for threads in (1, 2):
        answers = question(hands, keep_going=True, threads=threads)
        assert answers.errors == dict.fromkeys(bad, "300 copies of 2p; expected 0 to 4")
        assert np.flatnonzero(answers.mask.reshape(len(hands), -1).any(axis=1)).tolist() == bad
        assert answers.mask[bad].all()
        assert np.array_equal(np.delete(answers.data, bad, 0), np.delete(expected, bad, 0))
    texts = pd.Series([None, "11z", "8z"])
    for batch in (texts, suitwise.counts(texts, keep_going=True)):
        answers = question(batch, keep_going=True)
        assert list(answers.errors) == [0, 2]
        assert "no such honour" in answers.errors[2]
        assert np.array_equal(answers[1], question(["11z"])[0])
    assert question(["11z"], keep_going=True).errors == {}
    with pytest.raises(ValueError, match="no such honour"):
        question("8z", keep_going=True)
    with pytest.raises(TypeError, match="keep_going"):
        question(["11z"], keep_going="no")
