"""The drop-in modules against the packages that they stand in for.

SUITWISE_HANDS sets the number of hands.
"""

import array
import copy
import inspect
import os
import pickle
from collections.abc import Callable
from typing import Any

import numpy as np
import pytest
import xiangting
from mahjong.shanten import Shanten as TheirShanten

from dealing import SIZES, mixed
from suitwise.compat import xiangting as ours
from suitwise.compat.mahjong import Shanten

FUNCTIONS = ["calculate_replacement_number", "calculate_necessary_tiles", "calculate_unnecessary_tiles"]
METHODS = [name for name in vars(TheirShanten) if name.startswith("calculate")]
COUNT = int(os.environ.get("SUITWISE_HANDS", "20000"))
PAIR = [2] + [0] * 33


def outcome(function: Callable[..., Any], *args: Any) -> Any:
    try:
        return function(*args)
    except Exception as error:
        return type(error), str(error)


@pytest.fixture(scope="module")
def hands() -> list[list[int]]:
    """Hands of every size, and a twentieth as many with a wrong number of tiles."""
    counts = np.concatenate([mixed(1, COUNT), mixed(2, COUNT // 20, (0, 3, 6, 9, 12, 15, 16, 17, 18))])
    assert set(counts.sum(axis=1).tolist()) > set(SIZES)
    return counts.tolist()


@pytest.mark.parametrize("players", ["FOUR", "THREE"])
@pytest.mark.parametrize("name", FUNCTIONS)
def test_xiangting_agrees(hands: list[list[int]], name: str, players: str) -> None:
    fifths = [[*hand[: n % 34], 5 + n % 251, *hand[n % 34 + 1 :]] for n, hand in enumerate(hands[::50])]
    own, own_players = getattr(ours, name), getattr(ours.PlayerCount, players)
    their, their_players = getattr(xiangting, name), getattr(xiangting.PlayerCount, players)
    for hand in hands + fifths:
        assert outcome(own, hand, own_players) == outcome(their, hand, their_players), hand


ODD_HANDS = [
    *(kind(PAIR) for kind in (tuple, bytes, bytearray, np.array, iter)),
    *([first, *PAIR[1:]] for first in (260, 258, -1, 2**70, 2.0, True, None, np.int64(2))),
    *(array.array("i", PAIR), np.array(PAIR, float), dict(enumerate(PAIR))),
    *(PAIR[:33], [*PAIR, 0], [], "1" * 34, None),
]


@pytest.mark.parametrize("hand", ODD_HANDS, ids=range(len(ODD_HANDS)))
@pytest.mark.parametrize("name", FUNCTIONS)
def test_xiangting_takes_and_refuses_the_same_types(name: str, hand: Any) -> None:
    own = outcome(getattr(ours, name), hand, ours.PlayerCount.FOUR)
    assert own == outcome(getattr(xiangting, name), hand, xiangting.PlayerCount.FOUR)


def test_xiangting_has_the_same_names() -> None:
    assert set(ours.__all__) == set(xiangting.__all__)
    for name in [*FUNCTIONS, "to_array"]:
        assert inspect.signature(getattr(ours, name)) == inspect.signature(getattr(xiangting, name))
    for flags in (0, 0b1011 << 30, 2**64 - 1, 2**64, -1, 1.0):
        assert outcome(ours.to_array, flags) == outcome(xiangting.to_array, flags)
    assert outcome(ours.calculate_necessary_tiles, PAIR, 4) == outcome(
        xiangting.calculate_necessary_tiles, PAIR, 4
    )
    for name in ("FOUR", "THREE"):
        own, their = getattr(ours.PlayerCount, name), getattr(xiangting.PlayerCount, name)
        assert (repr(own), int(own), own == 0) == (repr(their), int(their), their == 0)
        assert pickle.loads(pickle.dumps(own)) is own is copy.deepcopy(own)


def test_mahjong_agrees(hands: list[list[int]]) -> None:
    for number, hand in enumerate(hands):
        # Half with the defaults, and the rest with each choice of the three switches.
        args = (hand, *([] if number & 1 else [bool(number & bit) for bit in (2, 4, 8)]))
        assert outcome(Shanten.calculate_shanten, *args) == outcome(TheirShanten.calculate_shanten, *args), (
            args
        )


@pytest.mark.parametrize("name", [name for name in METHODS if name != "calculate_shanten"])
def test_mahjong_agrees_on_each_form(hands: list[list[int]], name: str) -> None:
    own, their = getattr(Shanten(), name), getattr(TheirShanten(), name)
    for number, hand in enumerate(hands):
        args = (hand, number % 3 == 0) if "regular" in name else (hand,)
        assert outcome(own, *args) == outcome(their, *args), args


def test_mahjong_has_the_same_names() -> None:
    assert len(METHODS) == 4
    assert (Shanten.TENPAI_STATE, Shanten.AGARI_STATE) == (
        TheirShanten.TENPAI_STATE,
        TheirShanten.AGARI_STATE,
    )
    for name in METHODS:
        own, their = getattr(Shanten, name), getattr(TheirShanten, name)
        defaults = [
            [(p.name, p.default) for p in inspect.signature(f).parameters.values()] for f in (own, their)
        ]
        assert defaults[0] == defaults[1]
        for hand in (tuple(PAIR), bytes(PAIR), np.array(PAIR), np.array(PAIR, np.float32)):
            assert own(tiles_34=hand) == their(tiles_34=hand)
    assert Shanten.calculate_shanten([2] * 7 + [0] * 27, 0, None) == -1


@pytest.mark.parametrize(
    ("hand", "message"),
    [
        ([5] + [0] * 33, "a fifth copy of 1m"),
        ([258] + [0] * 33, "258 copies of 1m"),
        ([3, -1] + [0] * 32, "-1 copies of 2m"),
        ([1.5] + [0] * 33, "1.5 copies of 1m"),
        (PAIR[:33], "length 34"),
    ],
)
def test_mahjong_refuses_what_is_no_hand(hand: list[int], message: str) -> None:
    with pytest.raises(ValueError, match=message):
        Shanten.calculate_shanten(hand)
