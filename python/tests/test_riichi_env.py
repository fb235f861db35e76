"""Riichi's environments, held to Gymnasium, to games by hand, and to observations rebuilt from events."""

import copy
import random
from collections.abc import Iterator
from typing import Any

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import AutoresetMode, SyncVectorEnv

import suitwise
from suitwise import riichi
from suitwise.env import RiichiEnv, RiichiVectorEnv
from suitwise.riichi import ACTIONS, PASS, PIECES, Game

# MJAI's names, in the order of `PIECES`.
NAMES = [*suitwise.TILES[:27], *"ESWNPFC", "5mr", "5pr", "5sr"]
SPACE = RiichiEnv().observation_space
CALLS = {"chi": 0, "pon": 1, "daiminkan": 2, "ankan": 3}


def kind(name: str) -> int:
    return NAMES.index(name.removesuffix("r"))


def counts(names: list[str]) -> list[int]:
    return np.bincount([kind(name) for name in names], minlength=34).tolist()


def reds(names: list[str]) -> list[int]:
    return [names.count(red) for red in NAMES[34:]]


def rebuilt(events: list[dict[str, Any]], own: int) -> dict[str, Any]:
    """What a seat sees after these events, worked out without the engine."""
    start = max(at for at, event in enumerate(events) if event["type"] == "start_kyoku")
    deal, seats = events[start], [(own + turns) % 4 for turns in range(4)]
    hand, scores, indicators = list(deal["tehais"][own]), list(deal["scores"]), [deal["dora_marker"]]
    melded, kinds, riichi_seats, discards = [[], [], [], []], np.zeros((4, 4), int), set(), []
    left, sticks, declaring, drawn, ippatsu = 70, deal["kyotaku"], False, None, set()
    for event in events[start + 1 :]:
        what, seat, tile = event["type"], event.get("actor"), event.get("pai")
        if what == "tsumo":
            left, drawn = left - 1, tile if seat == own else None
            hand += [tile] * (seat == own)
        elif what == "dahai":
            discards.append([seat, tile, event["tsumogiri"] + 2 * declaring])
            declaring, drawn, ippatsu = False, None, ippatsu - {seat}
        elif what in CALLS:
            melded[seat] += event["consumed"] + [tile] * (what != "ankan")
            kinds[seat, CALLS[what]] += 1
            drawn, ippatsu = None, set()
            if what != "ankan":
                discards[-1][2] += 4
        elif what == "kakan":
            melded[seat].append(tile)
            kinds[seat] += [0, -1, 1, 0]
            drawn, ippatsu = None, set()
        elif what == "reach":
            declaring, riichi_seats = True, riichi_seats | {seat}
        elif what == "reach_accepted":
            scores[seat], sticks, ippatsu = scores[seat] - 1000, sticks + 1, ippatsu | {seat}
        elif what == "dora":
            indicators.append(event["dora_marker"])
        if seat == own and what in (*CALLS, "kakan", "dahai"):
            for name in event["consumed"] if what in CALLS else [tile]:
                hand.remove(name)

    rivers = [
        [(order, *each[1:]) for order, each in enumerate(discards, 1) if each[0] == seat] for seat in seats
    ]
    seen = hand + indicators + sum(melded, []) + [tile for _, tile, marks in discards if marks < 4]  # noqa: RUF017
    following = [
        *(first + (rank + 1) % 9 for first in (0, 9, 18) for rank in range(9)),
        28,
        29,
        30,
        27,
        32,
        33,
        31,
    ]
    ranking = sorted(range(4), key=lambda seat: -scores[seat])
    return {
        "hand": counts(hand),
        "red_fives": reds(hand),
        "drawn": [int(name == drawn) for name in NAMES],
        "unseen": [4 - copies for copies in counts(seen)],
        "dora": counts([NAMES[following[kind(name)]] for name in indicators]),
        "melds": [counts(melded[seat]) for seat in seats],
        "meld_kinds": kinds[seats].tolist(),
        "meld_reds": [reds(melded[seat]) for seat in seats],
        "discards": [counts([tile for _, tile, _ in river]) for river in rivers],
        "rivers": [
            [1 + NAMES.index(each[1]) for each in river] + [0] * (32 - len(river)) for river in rivers
        ],
        "river_marks": [[each[2] for each in river] + [0] * (32 - len(river)) for river in rivers],
        "river_order": [[each[0] for each in river] + [0] * (32 - len(river)) for river in rivers],
        "riichi": [int(seat in riichi_seats) for seat in seats],
        "ippatsu": [int(seat in ippatsu) for seat in seats],
        "seats": seats,
        "winds": [(seat - deal["oya"]) % 4 for seat in seats],
        "places": [1 + ranking.index(seat) for seat in seats],
        "scores": [scores[seat] // 1000 for seat in seats],
        "score_hundreds": [scores[seat] // 100 % 10 for seat in seats],
        "round": [4 * "ESWN".index(deal["bakaze"]) + deal["oya"]],
        "round_wind": ["ESWN".index(deal["bakaze"])],
        "honba": [deal["honba"]],
        "sticks": [sticks],
        "tiles_left": [left],
    }


def decisions(game: Game, dice: random.Random) -> Iterator[Game]:
    """Plays well enough for riichi and wins, and takes enough calls and kongs for those too."""
    while not game.over:
        yield game
        rare = [action for action in game.legal_actions if action.number > PASS]
        game.step(dice.choice(rare) if rare and dice.random() < 0.3 else game.ask("efficiency"))


def number_by_the_docs(answer: dict[str, Any], drawn: str | None) -> int:
    what, tile, own = answer["type"], answer.get("pai"), answer.get("consumed", [])
    if what == "dahai":
        return riichi.HELD_COPY if tile == drawn and not answer["tsumogiri"] else NAMES.index(tile)
    if what in ("chi", "pon"):
        lower = sum(kind(name) < kind(tile) for name in own)
        chow = [riichi.CHOW_LOW, riichi.CHOW_MIDDLE, riichi.CHOW_HIGH][lower]
        return (chow if what == "chi" else riichi.PONG) + any(reds(own))
    if what in ("ankan", "kakan"):
        return riichi.KONG + kind(own[0])
    if what == "hora":
        return riichi.TSUMO if answer["actor"] == answer["target"] else riichi.RON
    return {
        "reach": riichi.RIICHI,
        "ryukyoku": riichi.NINE_TERMINALS,
        "none": PASS,
        "daiminkan": riichi.OPEN_KONG,
    }[what]


def hand_after(observation: dict[str, Any], answer: dict[str, Any]) -> int:
    """The distance after an action, from the concealed tiles alone."""
    hand = observation["hand"].astype(int)
    if answer["type"] == "hora":
        return 0
    gone = [answer["pai"]] if answer["type"] in ("dahai", "kakan") else answer.get("consumed", [])
    hand -= counts(gone)
    standard = gone[1:] or observation["meld_kinds"][0].any()
    return suitwise.distance(hand, forms="standard" if standard else None)


def check_observation(game: Game) -> None:
    observation, events, legal = game.observation(), game.events_seen_by(game.seat), game.legal_actions
    expected = rebuilt(events, game.seat)
    assert {name: observation[name].tolist() for name in expected} == expected
    assert observation in SPACE

    drawn = NAMES[expected["drawn"].index(1)] if any(expected["drawn"]) else None
    numbers = [number_by_the_docs(action.mjai, drawn) for action in legal]
    assert (
        numbers == [action.number for action in legal] == np.flatnonzero(observation["action_mask"]).tolist()
    )
    after = {action.number: hand_after(observation, action.mjai) for action in legal}
    assert observation["distance_after"].tolist() == [after.get(number, 15) for number in range(ACTIONS)]

    hand, asked = game.hand(), PASS in numbers
    assert observation["distance"] == [hand.distance]
    for key, tiles in (("useful", hand.useful), ("spare", hand.spare)):
        assert [suitwise.TILES[tile] for tile in np.flatnonzero(observation[key])] == list(tiles)
    assert observation["offer"].tolist() == [asked and name == events[-1]["pai"] for name in NAMES]
    assert observation["offer_from"].tolist() == [
        asked and seat == events[-1]["actor"] for seat in expected["seats"]
    ]


def test_observations_are_what_the_seat_has_seen() -> None:
    dice, offered = random.Random(1), set()
    for number in range(2):
        for game in decisions(Game(seed=2, game=number, length="east"), dice):
            legal = game.legal_actions
            offered.update(action.mjai["type"] for action in legal)
            if legal[-1].number >= riichi.HELD_COPY or dice.random() < 0.2:
                check_observation(game)
    assert offered >= {"dahai", "chi", "pon", "reach", "hora"}


def wall_of(dealer: str, others: str = "", draws: str = "") -> list[str]:
    """A wall that deals these 13 tiles to seat 0 and to seat 1, and begins its draws with those."""
    rest = [PIECES[tile] for tile in range(34) for _ in range(4)]
    for red in PIECES[34:]:
        rest[rest.index("5" + red[1])] = red
    wall: list[Any] = [None] * 136
    for places, tiles in ((dealt_to(0), dealer), (dealt_to(1), others), (range(52, 122), draws)):
        for place, tile in zip(places, tiles.split(), strict=False):
            wall[place] = rest.pop(rest.index(tile))
    random.Random(0).shuffle(rest)
    return [tile or rest.pop() for tile in wall]


def dealt_to(seat: int) -> list[int]:
    return [16 * block + 4 * seat + tile for block in range(3) for tile in range(4)] + [48 + seat]


def test_the_numbers_of_red_fives_and_rare_actions() -> None:
    def names(game: Game) -> set[str]:
        check_observation(game)
        return {riichi.ACTION_NAMES[action.number] for action in game.legal_actions}

    game = Game(
        wall=wall_of("1m 9m 1p 9p 1s 9s 1z 2z 3z 3z 3z 5m 4p", "0m 5m 5m 4m 6m 3p 0p 5p 6p 2p 9s 9s 7z", "3z")
    )
    assert names(game) >= {"nine terminals", "kong of 3z", "discard 3z", "discard a held copy"}
    other = copy.copy(game)
    game.step(PIECES.index("5m"))
    assert names(game) == {"pass", "open kong", "pong", "pong with a red five", "middle chow"}
    assert sorted(game.step(riichi.PONG + 1)[0]["consumed"]) == ["5m", "5mr"]
    game.step(PIECES.index("7z"))
    while "kong of 5m" not in names(game):
        game.step(game.ask("tsumogiri"))
    assert game.step(riichi.KONG + 4)[0]["type"] == "kakan"
    check_observation(game)
    other.step(PIECES.index("4p"))
    chows = {
        "low chow",
        "low chow with a red five",
        "middle chow",
        "middle chow with a red five",
        "high chow",
    }
    assert names(other) == {"pass", *chows}
    assert len(riichi.ACTION_NAMES) == ACTIONS


def test_furiten_is_shown() -> None:
    game = Game(wall=wall_of("1m 2m 3m 4m 5m 6m 7m 8m 9m 2p 3p 9s 9s", draws="1p"))
    assert game.observation()["furiten"] == [0]
    game.step(PIECES.index("1p"))
    assert game.observation(0)["furiten"] == [1]


def test_no_observation_changes_when_hidden_tiles_are_shuffled() -> None:
    """The same public moves are made on two walls, which differ in every tile that one seat has not seen."""
    dice, compared = random.Random(3), 0
    for number in range(12):
        wall, own, turns = wall_of(""), number % 4, 8 + 5 * number
        dice.shuffle(wall)
        # The others throw what they draw, so their dealt tiles stay hidden, as do the draws still to come.
        hidden = [place for place in range(136) if place not in (*dealt_to(own), *range(52, 53 + turns), 131)]
        shuffled = wall.copy()
        for place, source in zip(hidden, dice.sample(hidden, len(hidden)), strict=True):
            shuffled[place] = wall[source]

        seen = []
        for game in (Game(wall=wall, length="round"), Game(wall=shuffled, length="round")):
            seen.append([])
            while not game.over and game.observation(own)["tiles_left"] >= 70 - turns:
                answers = game.observation()["action_mask"][PASS]
                if game.seat == own or not answers:
                    seen[-1].append(game.observation(own, flat=True).tolist())
                game.step(game.ask("tsumogiri"))
            seen[-1].append(game.observation((own + 1) % 4, flat=True).tolist())
        assert seen[0][:-1] == seen[1][:-1]
        assert seen[0][-1] != seen[1][-1]
        compared += len(seen[0])
    assert compared > 400


@pytest.mark.parametrize(
    "settings", [{}, {"flat": True}, {"seat": "all", "reward": "places", "length": "round"}]
)
def test_gymnasiums_checker(settings: dict[str, Any]) -> None:
    check_env(gymnasium.make("suitwise/Riichi-v0", **settings).unwrapped)


@pytest.mark.parametrize(
    ("seat", "reward"), [(2, "points"), (None, "places"), ("all", "points"), ("all", [3, 2, 1, 0])]
)
def test_an_episode_is_the_game_by_hand(seat: Any, reward: Any) -> None:
    against = None if seat == "all" else ["efficiency", "random", "efficiency"]
    env = RiichiVectorEnv(
        3, seat=seat, against=against, reward=reward, length="east", flat=True, on_illegal="raise"
    )
    observation, info = env.reset(seed=4, options={"first_game": 9})
    game, own, totals, over = Game(seed=4, game=10, length="east"), 2, np.zeros(4), False
    while not over:
        while seat != "all" and game.seat != own:
            game.step(game.ask(against[game.seat - (game.seat > own)]))
        assert np.array_equal(observation[1], game.observation(flat=True))
        assert np.array_equal(info["action_mask"], riichi.fields(observation)["action_mask"])
        assert (info["game"][1], info["seat"][1], info["scores"][1].tolist()) == (10, game.seat, game.scores)
        actions, acting = env.ask("efficiency"), game.seat
        game.step(actions[1])
        observation, rewards, terminated, _, info = env.step(actions)
        assert rewards[1] == info["rewards"][1, acting]
        totals, over = totals + info["rewards"][1], terminated[1]
    while not game.over:
        game.step(game.ask(against[game.seat - (game.seat > own)]))
    by_place = [1, 1 / 3, -1 / 3, -1] if reward == "places" else reward
    gains = [score / 1000 - 25 for score in game.scores]
    assert totals == pytest.approx(
        gains if reward == "points" else [by_place[place - 1] for place in game.places], abs=1e-4
    )
    assert (info["places"][1].tolist(), info["scores"][1].tolist()) == (game.places, game.scores)
    assert env.log(1).events == game.events
    assert not env.step(env.sample())[4]["rewards"][1].any()


@pytest.mark.parametrize("seat", ["all", 1])
def test_wild_games_are_observed_as_by_hand(seat: Any) -> None:
    """An environment keeps its cells up to date through calls and rounds. A `Game` makes them anew."""
    env = RiichiVectorEnv(4, seat=seat, against=None if seat == "all" else "random", flat=True)
    (rows, _), games, kongs = env.reset(seed=6), [Game(seed=6, game=number) for number in range(4)], 0
    for _ in range(600 if seat == "all" else 150):
        # The highest number is a kong or a call wherever there is one.
        highest = ACTIONS - 1 - env.action_masks()[:, ::-1].argmax(axis=1)
        actions = np.where(highest > PASS, highest, env.sample())
        for game, row, action in zip(games, rows, actions, strict=True):
            while seat not in ("all", game.seat):
                game.step(game.ask("random"))
            assert np.array_equal(row, game.observation(flat=True))
            game.step(action)
        rows, kongs = env.step(actions)[0], kongs + np.sum(actions >= riichi.KONG)
    assert kongs > 1


def test_a_sample_is_the_legal_action_that_the_generator_picks() -> None:
    env, numbers = RiichiVectorEnv(200, seat="all"), set()
    env.reset(seed=1)
    for _ in range(150):
        picks, legal = copy.deepcopy(env.np_random).random(200), map(np.flatnonzero, env.action_masks())
        actions = env.sample()
        assert actions.tolist() == [row[int(pick * len(row))] for row, pick in zip(legal, picks, strict=True)]
        numbers.update(actions.tolist())
        env.step(actions)
    assert numbers > {*range(37), PASS}
    assert max(numbers) >= 64


@pytest.mark.parametrize("mode", list(AutoresetMode))
def test_autoreset_is_that_of_gymnasiums_own_vector(mode: AutoresetMode) -> None:
    own = RiichiVectorEnv(1, length="round", flat=True, autoreset_mode=mode)
    theirs, games = SyncVectorEnv([lambda: RiichiEnv(length="round", flat=True)], autoreset_mode=mode), 0
    own.reset(seed=4)
    theirs.reset(seed=4)
    for _ in range(100):
        actions = own.ask("efficiency")
        found, expected = own.step(actions), theirs.step(actions)
        np.testing.assert_equal(found[:4], expected[:4])
        for key in set(expected[4]) - {"rewards", "final_obs"}:
            np.testing.assert_equal(found[4][key], expected[4][key])
        if "final_obs" in expected[4]:
            np.testing.assert_equal(found[4]["final_obs"][0], expected[4]["final_obs"][0])
        games += found[2][0]
        if mode is AutoresetMode.DISABLED and found[2][0]:
            np.testing.assert_equal(own.reset()[0], theirs.reset()[0])
    assert games > 3


def test_a_forfeit_costs_all_the_seats_points() -> None:
    for reward, expected in (("points", -25), ("places", -1)):
        env = RiichiEnv(seat=1, reward=reward, render_mode="ansi")
        env.reset(seed=1)
        _, found, over, _, info = env.step(riichi.TSUMO)
        assert (found, over, info["illegal"], info["places"].tolist()) == (expected, True, True, [0, 4, 0, 0])
        assert env.render().endswith("forfeited by an illegal action")


def test_threads_change_nothing() -> None:
    alone, shared = (RiichiVectorEnv(66, seat="all", length="round", threads=threads) for threads in (1, 3))
    np.testing.assert_equal(alone.reset(seed=5), shared.reset(seed=5))
    for _ in range(100):
        actions = alone.sample()
        np.testing.assert_equal(found := alone.step(actions), shared.step(actions))
    assert found[0] in alone.observation_space
    assert found[4]["game"].max() >= 66


@pytest.mark.parametrize(
    ("settings", "error", "message"),
    [
        ({"seat": 4}, ValueError, "seat is 4"),
        ({"seat": "A"}, ValueError, "expected 0 to 3, None or 'all'"),
        ({"seat": "all", "against": "random"}, TypeError, "leaves no seat"),
        ({"against": "contest"}, ValueError, "no riichi policy is called"),
        ({"rules": "mine"}, ValueError, "expected one of tenhou"),
        ({"length": 1}, TypeError, "length: expected"),
        ({"reward": "wins"}, ValueError, "reward is 'wins'"),
        ({"reward": [1, 0]}, TypeError, "reward: expected"),
        ({"flat": "no"}, TypeError, "flat: expected True or False"),
        ({"num_envs": 10**6}, ValueError, "expected 1 to 131072"),
    ],
)
def test_refusals(settings: dict[str, Any], error: type[Exception], message: str) -> None:
    with pytest.raises(error, match=message):
        RiichiVectorEnv(**{"num_envs": 2} | settings)
