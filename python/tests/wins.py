"""Random calls of the `mahjong` package's `estimate_hand_value`, for tests and benchmarks."""

from collections import Counter
from dataclasses import dataclass
from importlib import import_module
from random import Random
from types import SimpleNamespace
from typing import Any

MODULES = [
    *("agari", "constants", "meld", "shanten", "tile", "utils"),
    *(
        f"hand_calculating.{name}"
        for name in ("divider", "fu", "hand", "hand_config", "hand_response", "scores")
    ),
    *(f"hand_calculating.{name}" for name in ("yaku", "yaku_config", "yaku_list", "yaku_list.yakuman")),
]
ORPHANS = (0, 8, 9, 17, 18, *range(26, 34))
# Narrow pools of kinds make the rare yaku, and hands with several readings.
POOLS = [
    *[range(34)] * 5,
    *(range(first, first + 9) for first in (0, 9, 18)),
    (*range(9, 18), *range(27, 34)),
    (0, 1, 2, 6, 7, 8, 9, 10, 11, 18, 19, 20, 24, 25, 26, 27, 31),
    (1, 2, 3, 4, 10, 11, 12, 13, 19, 20, 21),
    (19, 20, 21, 23, 25, 32),
    (*range(27, 31), 0, 1, 2),
    (*range(31, 34), 0, 1, 2, 13),
    range(27, 34),
    ORPHANS,
    ORPHANS[:6],
]
SWITCHES = """has_open_tanyao has_aka_dora has_double_yakuman kiriage fu_for_open_pinfu fu_for_pinfu_tsumo
    renhou_as_yakuman has_daisharin has_daisharin_other_suits has_sashikomi_yakuman limit_to_sextuple_yakuman
    paarenchan_needs_yaku has_daichisei is_three_player"""
RARE_FLAGS = "ippatsu rinshan chankan haitei houtei daburu_riichi tenhou renhou chiihou open_riichi"


def package(root: str) -> Any:
    """Every name in the modules of `mahjong` or of `suitwise.compat.mahjong`."""
    modules = [import_module(f"{root}.{module}") for module in MODULES]
    return SimpleNamespace(**{name: value for module in modules for name, value in vars(module).items()})


@dataclass
class Win:
    tiles: list[int]
    win_tile: int
    melds: list[tuple[str, list[int], bool]]
    dora: list[int]
    ura: list[int]
    situation: dict[str, Any]
    options: dict[str, Any]

    def config(self, library: Any) -> Any:
        return library.HandConfig(**self.situation, options=library.OptionalRules(**self.options))

    def arguments(self, library: Any, calculator: str = "ScoresCalculator") -> tuple[Any, ...]:
        melds = [library.Meld(*meld) for meld in self.melds]
        config, factory = self.config(library), getattr(library, calculator)
        return self.tiles, self.win_tile, melds, self.dora, config, factory, self.ura


def _blocks(random: Random) -> tuple[list[int], list[tuple[str, list[int], bool]]]:
    """The concealed kinds and the melds of a complete hand, which may hold a fifth copy."""
    pool, form, one = random.choice(POOLS), random.random(), random.choice((0, 9, 18))
    if form < 0.01:
        return [*ORPHANS, random.choice(ORPHANS)], []
    if form < 0.02:
        return [one + rank for rank in (0, 0, *range(9), 8, 8, random.randrange(9))], []
    if form < 0.03:
        return [*range(one + 1, one + 8)] * 2, []
    if form < 0.09 and len(pool) >= 7:
        return random.sample(pool, 7) * 2, []
    concealed, melds = [random.choice(pool)] * 2, []
    runs, calls, kongs = (
        random.choice((0, 0.6, 0.9)),
        random.choice((0, 0, 0.3, 0.7)),
        random.choice((0, 0.15, 0.15, 0.8)),
    )
    starts = [kind for kind in pool if kind < 27 and kind % 9 < 7 and kind + 1 in pool and kind + 2 in pool]
    for _ in range(4):
        called, kind = random.random() < calls, random.choice(pool)
        if starts and random.random() < runs:
            kind = random.choice(starts)
            name, kinds = "chi", [kind, kind + 1, kind + 2]
        elif random.random() < kongs:
            name, kinds = random.choice(("kan", "shouminkan")) if called else "kan", [kind] * 4
        else:
            name, kinds = "pon", [kind] * 3
        if called or len(kinds) == 4:
            melds.append((name, kinds, called))
        else:
            concealed += kinds
    return concealed, melds


def deal_win(random: Random) -> Win:
    """A complete hand under random rules. It may lack a yaku, and its situation may be impossible."""
    while True:
        concealed, melds = _blocks(random)
        copies = Counter(concealed + [kind for _, kinds, _ in melds for kind in kinds])
        if max(copies.values()) <= 4:
            break
    free = {kind: random.sample(range(4 * kind, 4 * kind + 4), 4) for kind in copies}
    tiles = [free[kind].pop() for kind in concealed]
    win_tile = random.choice(tiles)
    melds = [(name, [free[kind].pop() for kind in kinds], called) for name, kinds, called in melds]
    tiles += [tile for _, numbers, _ in melds for tile in numbers]
    random.shuffle(tiles)
    situation: dict[str, Any] = {f"is_{flag}": random.random() < 0.04 for flag in RARE_FLAGS.split()}
    situation |= {
        "is_tsumo": random.random() < 0.5,
        "is_riichi": random.random() < (0.02 if any(called for *_, called in melds) else 0.5),
        "is_nagashi_mangan": random.random() < 0.003,
        "player_wind": random.choice((None, 27, 27, 28, 29, 30)),
        "round_wind": random.choice((None, 27, 27, 28, 29, 30)),
        "kyoutaku_number": random.randrange(3),
        "tsumi_number": random.randrange(4),
        "paarenchan": random.randrange(1, 8) if random.random() < 0.02 else 0,
        "num_nuki_dora": random.randrange(1, 5) if random.random() < 0.1 else 0,
    }
    options: dict[str, Any] = {name: random.random() < 0.5 for name in SWITCHES.split()}
    options["kazoe_limit"] = random.randrange(3)
    dora, ura = (random.sample(range(136), random.randrange(5)) for _ in range(2))
    return Win(tiles, win_tile, melds, dora, ura, situation, options)


def plain(response: Any) -> dict[str, Any]:
    """All that a `HandResponse` says, in values that compare across the two packages."""
    yaku = response.yaku and [
        (type(it).__name__, it.yaku_id, repr(it), it.name, it.han_open, it.han_closed, it.is_yakuman)
        for it in response.yaku
    ]
    cost = response.cost and list(response.cost.items())
    return vars(response) | {"yaku": yaku, "cost": cost, "text": str(response)}
