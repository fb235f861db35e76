"""The drop-in for `mahjong`, beyond its shanten numbers, against that package.

SUITWISE_WINS sets the number of generated wins.
"""

import copy
import inspect
import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from dataclasses import replace
from importlib import import_module
from random import Random
from typing import Any

import numpy as np
import pytest

from dealing import mixed
from wins import MODULES, Win, deal_win, package, plain

OURS, THEIRS = package("suitwise.compat.mahjong"), package("mahjong")
COUNT = int(os.environ.get("SUITWISE_WINS", "5000"))


@pytest.fixture(scope="module")
def wins() -> list[Win]:
    random = Random(1)
    return [deal_win(random) for _ in range(COUNT)]


def agree(ask: Callable[[Any], Any], about: object = None) -> Any:
    """Asserts that both packages give one answer, or raise the same, and returns it."""
    answers = []
    for library in (OURS, THEIRS):
        try:
            answers.append(ask(library))
        except (ValueError, TypeError, RuntimeError) as error:
            answers.append((type(error), str(error)))
    assert answers[0] == answers[1], about
    return answers[0]


def value(library: Any, win: Win, calculator: str = "ScoresCalculator") -> dict[str, Any]:
    return plain(library.HandCalculator.estimate_hand_value(*win.arguments(library, calculator)))


def test_generated_wins(wins: list[Win]) -> None:
    yaku, errors, reasons = set(), set(), set()
    for win in wins:
        answer = value(OURS, win)
        assert answer == value(THEIRS, win), win
        yaku.update(it[1] for it in answer["yaku"] or ())
        reasons.update(it["reason"] for it in answer["fu_details"] or ())
        errors.add(answer["error"])
    assert yaku == {it.yaku_id for it in vars(THEIRS.YakuConfig()).values()}
    assert reasons == {it for name, it in vars(THEIRS.FuCalculator).items() if name[0].isupper()}
    assert len(errors) >= 19


def test_generated_wins_without_limits(wins: list[Win]) -> None:
    compared = 0
    for win in wins[::5]:
        try:
            expected = value(THEIRS, win, "Aotenjou")
        except ValueError:
            # The original fails where two yakuman imply one yaku.
            assert value(OURS, win, "Aotenjou")["han"] >= 13
        else:
            assert value(OURS, win, "Aotenjou") == expected, win
            compared += 1
    assert compared > len(wins) / 6


def test_rare_wins() -> None:
    """Thirteen orphans beside extracted norths, and a hand of all three dragons."""
    for text in ("19m19p19s12345677z", "33344555666777z"):
        tiles = THEIRS.TilesConverter.one_line_string_to_136_array(text)
        win = Win(tiles, tiles[0], [], [116], [116], {"num_nuki_dora": 2, "is_riichi": True}, {})
        assert value(OURS, win, "Aotenjou") == value(THEIRS, win, "Aotenjou")
        assert steps(OURS, win) == steps(THEIRS, win)


def test_hands_with_a_slip(wins: list[Win]) -> None:
    random, errors = Random(2), set()
    for win in wins[::10]:
        other = random.randrange(136)
        melded = [tile for _, tiles, _ in win.melds for tile in tiles]
        for slip in (
            replace(win, melds=win.melds[1:]),
            replace(win, melds=[(name, tiles, name == "chi") for name, tiles, _ in win.melds]),
            replace(win, win_tile=random.choice([*melded, other])),
        ):
            answer = value(OURS, slip)
            assert answer == value(THEIRS, slip), slip
            errors.add(answer["error"])
    assert errors > {"hand_not_winning", "winning_tile_not_in_hand", None}


def test_a_tile_too_many_or_too_few_is_no_win(wins: list[Win]) -> None:
    """The original overlooks some of these."""
    for win in (replace(win, situation={}) for win in wins[::10]):
        spare = next(tile for tile in win.tiles if tile != win.win_tile)
        for tiles in ([*win.tiles, 135], [tile for tile in win.tiles if tile != spare]):
            assert value(OURS, replace(win, tiles=tiles))["error"] == "hand_not_winning", win


def steps(library: Any, win: Win) -> list[Any]:
    """The readings of a win, with the fu and the yaku of each."""
    _, tile, melds, _, config, *_ = win.arguments(library)
    counts = library.TilesConverter.to_34_array(win.tiles)
    found: list[Any] = [config.yaku.kokushi.is_condition_met(None, counts)]
    for blocks in library.HandDivider.divide_hand(counts, melds):
        extra = {"sanankou": (tile, melds, config.is_tsumo), "suuankou": (tile, config.is_tsumo)}
        extra |= {"sankantsu": (melds,), "suukantsu": (melds,), "daisharin": (config.is_riichi,)}
        for name, yaku in sorted(vars(config.yaku).items()):
            args = (config.player_wind,) if "wind" in name else extra.get(name, ())
            found += [name] if name != "kokushi" and yaku.is_condition_met(blocks, *args) else []
        concealed = list(blocks)
        for meld in melds:
            concealed.remove(meld.tiles_34)
        for group in (block for block in concealed if tile // 4 in block):
            found.append(library.FuCalculator.calculate_fu(blocks, tile, group, config, [31, 27, 27], melds))
        found.append(blocks)
    return found


def test_the_steps_one_by_one(wins: list[Win]) -> None:
    for win in wins[::20]:
        assert steps(OURS, win) == steps(THEIRS, win), win


def test_payments(wins: list[Win]) -> None:
    for number, win in enumerate(wins[::2]):
        han, fu = number % (5, 15, 110)[number % 3], (20, 25, 30, 40, 60, 70, 110)[number % 7]
        costs = [
            it.ScoresCalculator.calculate_scores(han, fu, win.config(it), number % 4 == 0)
            for it in (OURS, THEIRS)
        ]
        assert costs[0] == costs[1], (han, fu, win)


def test_complete_hands(wins: list[Win]) -> None:
    hands = mixed(9, 5_000, (2, 3, 5, 8, 13, 14, 14, 17)).tolist()
    cases = [(hand, None) for hand in hands]
    for win in wins[::5]:
        counts = THEIRS.TilesConverter.to_34_array(win.tiles)
        cases += [(counts, None), (counts, [[tile // 4 for tile in tiles] for _, tiles, _ in win.melds])]
    for counts, sets in cases:
        # The original also passes seven pairs beside stray tiles, and more than 14 tiles of one suit.
        crowded = any(sum(counts[one : one + 9]) > 14 for one in (0, 9, 18))
        if sets or not (crowded or (counts.count(2) == 7 and sum(counts) > 14)):
            assert OURS.Agari.is_agari(counts, sets) == THEIRS.Agari.is_agari(counts, sets), (counts, sets)


def test_converters_and_helpers(wins: list[Win]) -> None:
    def answers(it: Any, win: Win) -> list[Any]:
        convert, red, kind = it.TilesConverter(), win.options["has_aka_dora"], win.win_tile // 4
        text, counts = convert.to_one_line_string(win.tiles, red), convert.to_34_array(win.tiles)
        readings = it.HandDivider.divide_hand(counts, win.arguments(it)[2])
        blocks = [block for reading in readings[:1] for block in reading]
        dora = it.build_dora_count_map(win.dora, red)
        of_kinds = [
            it.is_man,
            it.is_pin,
            it.is_sou,
            it.is_honor,
            it.is_sangenpai,
            it.is_terminal,
            it.simplify,
        ]
        of_blocks = [it.is_chi, it.is_pon, it.is_kan, it.is_pon_or_kan, it.is_pair, it.contains_terminals]
        return [
            *(text, counts, convert.to_136_array(counts), convert.one_line_string_to_136_array(text, red)),
            *(
                convert.one_line_string_to_34_array(text, red),
                convert.find_34_tile_in_136_array(kind, win.tiles),
            ),
            *(dora, it.count_dora_for_hand(counts, dora), it.plus_dora(win.win_tile, win.dora, red, red)),
            *(
                it.find_isolated_tile_indices(counts),
                [it.is_tile_strictly_isolated(counts, n) for n in range(34)],
            ),
            *(
                it.classify_hand_suits(blocks),
                it.has_pon_or_kan_of(blocks, kind),
                it.is_dora_indicator_for_terminal(kind),
            ),
            [
                (suit["name"], suit["count"], suit["function"](kind))
                for suit in it.count_tiles_by_suits(counts)
            ],
            [(str(meld), repr(meld), meld.tiles, meld.tiles_34) for meld in win.arguments(it)[2]],
            [test(kind) for test in of_kinds] + [test(block) for test in of_blocks for block in blocks],
        ]

    for win in wins[::10]:
        assert answers(OURS, win) == answers(THEIRS, win), win


@pytest.mark.parametrize(
    "text", ["0m55m", "4r5p", "5555s", "11111m", "1z2s3p4m1h", "089z", "1m 2p", "1m23", ""]
)
@pytest.mark.parametrize("red", [False, True])
def test_odd_texts(text: str, red: bool) -> None:
    agree(lambda it: it.TilesConverter.one_line_string_to_136_array(text, red))
    agree(lambda it: it.TilesConverter.string_to_136_array(text[:2], None, text[:1], "17", red))


def parameters(function: Any) -> list[tuple[str, Any]]:
    return [
        (it.name, getattr(it.default, "__name__", it.default))
        for it in inspect.signature(function).parameters.values()
    ]


@pytest.mark.parametrize("module", MODULES)
def test_the_same_names_constants_and_defaults(module: str) -> None:
    ours, theirs = (import_module(f"{root}.{module}") for root in ("suitwise.compat.mahjong", "mahjong"))
    for name, their in vars(theirs).items():
        defined_here = getattr(their, "__module__", "").startswith(theirs.__name__)
        if name[0] == "_" or not (defined_here or module == "constants" or name == "YAKU_ID_TO_TENHOU_ID"):
            continue
        own = getattr(ours, name)
        if not callable(their):
            assert (type(own), own) == (type(their), their), name
        elif not inspect.isclass(their) or "__init__" in vars(their):
            assert parameters(own) == parameters(their), name
        for key in (key for key in vars(their) if key[0] != "_") if inspect.isclass(their) else ():
            member, own_member = getattr(their, key), getattr(own, key)
            if isinstance(member, str | int):
                assert own_member == member, (name, key)
            elif callable(member) and key != "is_condition_met":
                assert parameters(own_member) == parameters(member), (name, key)


def test_each_yaku_has_its_module() -> None:
    """In a process that has imported nothing else."""
    kinds = [type(yaku) for yaku in vars(THEIRS.YakuConfig()).values()]
    imports = [f"from suitwise.compat.{kind.__module__} import {kind.__name__}" for kind in kinds]
    subprocess.run([sys.executable, "-c", "\n".join(reversed(imports))], check=True)


def test_a_program_may_change_and_keep_its_objects() -> None:
    def program(it: Any) -> list[Any]:
        class Doubled(it.ScoresCalculator):  # type: ignore[misc]
            def calculate_scores(self, han: int, fu: int, config: Any, is_yakuman: bool = False) -> Any:
                return super().calculate_scores(2 * han, fu, config, is_yakuman)

        tiles, config = it.TilesConverter.one_line_string_to_136_array("234567m345p55678s"), it.HandConfig()
        estimate = it.HandCalculator().estimate_hand_value
        first = estimate(tiles, 4, config=config)
        seen = [plain(first), config.yaku.pinfu in first.yaku, len(vars(config.yaku))]
        config.is_tsumo, config.options.has_aka_dora, config.yaku.tanyao.han_closed = True, True, 3
        for again in (config, copy.deepcopy(config), pickle.loads(pickle.dumps(config)), None):
            seen.append(plain(estimate(set(tiles), np.int64(4), (), [0], again)))
        return [
            *seen,
            plain(pickle.loads(pickle.dumps(first))),
            plain(estimate(tiles, 4, None, None, None, Doubled)),
        ]

    assert program(OURS) == program(THEIRS)
    agree(lambda it: it.HandCalculator.estimate_hand_value([120], 120, [it.Meld("nuki", [120])]))


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: OURS.HandCalculator.estimate_hand_value([0, -4], 0), IndexError, "number -4"),
        (lambda: OURS.HandCalculator.estimate_hand_value([0], 0, None, [136]), IndexError, "number 136"),
        (lambda: OURS.Toitoi().is_condition_met([[0, 0, 0]]), ValueError, "a complete hand"),
    ],
)
def test_what_the_original_does_not_check_raises(
    call: Callable[[], object], error: type[Exception], message: str
) -> None:
    with pytest.raises(error, match=message):
        call()
