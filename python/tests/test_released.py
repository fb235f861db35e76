"""What a release has promised to keep of the package. If this fails, mend the package, not `released.txt`."""

import ast
import importlib
import inspect
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gymnasium
import pytest

import suitwise
from suitwise.env import ContestEnv

Kind = inspect.Parameter
RULES = (
    "open_tanyao red_fives round_up_mangan counted_yakuman double_yakuman dealt_any_wait multiple_yakuman "
    "double_wind_4_fu renhou"
)


def listed(body: list[ast.stmt], owner: Any, path: str) -> Iterator[Any]:
    for item in body:
        if isinstance(item, ast.Import):
            path = item.names[0].name
            owner = importlib.import_module(path)
        elif isinstance(item, ast.ClassDef):
            yield from listed(item.body, getattr(owner, item.name, None), f"{path}.{item.name}")
        elif isinstance(item, ast.FunctionDef):
            yield pytest.param(owner, item, id=f"{path}.{item.name}")
        elif isinstance(item, ast.Assign):
            yield pytest.param(owner, item, id=f"{path}.{ast.unparse(item.targets[0])}")


def check_signature(function: Any, released: ast.arguments) -> None:
    now = inspect.signature(function).parameters
    in_order = [name for name in now if now[name].kind <= Kind.POSITIONAL_OR_KEYWORD and name != "self"]
    names = [argument.arg for argument in released.args]
    assert in_order[: len(names)] == names
    defaults = [None] * (len(names) - len(released.defaults)) + released.defaults + released.kw_defaults
    names += [argument.arg for argument in released.kwonlyargs]
    for name, default in zip(names, defaults, strict=True):
        assert now[name].kind in (Kind.POSITIONAL_OR_KEYWORD, Kind.KEYWORD_ONLY)
        if default is not None:
            assert now[name].default is not Kind.empty, name
            assert ast.literal_eval(default) in (now[name].default, ...), name
    for name in set(now) - {"self", *names}:
        assert now[name].default is not Kind.empty or now[name].kind in (
            Kind.VAR_POSITIONAL,
            Kind.VAR_KEYWORD,
        )


@pytest.mark.parametrize(
    ("owner", "item"),
    list(listed(ast.parse(Path(__file__).with_name("released.txt").read_text()).body, None, "")),
)
def test_names_and_arguments_stay(owner: Any, item: ast.FunctionDef | ast.Assign) -> None:
    assert owner is not None
    if isinstance(item, ast.FunctionDef):
        return check_signature(owner if item.name == "__init__" else getattr(owner, item.name), item.args)
    name, value = ast.unparse(item.targets[0]), ast.literal_eval(item.value)
    if name == "attributes":
        assert set(value.split()) <= {*dir(owner), *getattr(owner, "__dataclass_fields__", ())}
    elif name == "bases":
        assert set(value.split()) <= {base.__name__ for base in owner.__mro__}
    elif name == "__all__":
        assert set(value.split()) <= set(owner.__all__)
    elif name == "_fields":
        # People unpack these tuples, so a new field breaks them too.
        assert owner._fields == tuple(value.split())
    else:
        assert getattr(owner, name) == value


def test_keywords_that_no_signature_names_stay() -> None:
    reading = {"forms": "standard", "three_player": False, "count_melds": True, "notation": "mpsz"}
    for ask in (suitwise.distance, suitwise.useful, suitwise.spare, suitwise.waits, suitwise.after_discards):
        ask("2234m1z", threads=1, **reading)

    rules = {"rules": "ema", **dict.fromkeys(RULES.split(), True)}
    table = {"seat": "west", "round": "south", "dora": "4m", "honba": 1, "sticks": 1}
    assert suitwise.pay(4, 30, **rules).gain == 8000
    assert suitwise.score("23567m234p67899s", "1m", flags=["riichi"], **table, **rules).han == 3
    assert (
        suitwise.analyze("23567m234p67899s", flags=["riichi"], **table, **rules).wait_values[0].ron.han == 3
    )


def test_results_keep_their_keys() -> None:
    results = suitwise.simulate(2, seed=1, results=True).results
    assert list(results)[:7] == ["game", "outcome", "winner", "discarder", "turns", "chows", "pongs"]
    with pytest.raises(suitwise.ScoreError) as refusal:
        suitwise.score("123m456p99s77z [789s]", "9s")
    assert refusal.value.answer == "no_yaku"
    assert suitwise.wall(1, 0)[:5] == ["8p", "7z", "2p", "5m", "REVERSE"]


def test_the_environment_keeps_its_observations() -> None:
    shapes = {
        "hand": (37,), "melds": (4, 34), "discards": (4, 37), "unseen": (37,), "offer": (34,),
        "offer_from": (4,), "passed": (4,), "seats": (4,), "tiles_left": (1,), "distance": (1,),
        "useful": (34,), "spare": (37,), "distance_after": (44,), "action_mask": (44,),
    }  # fmt: skip
    env = gymnasium.make("suitwise/Contest-v0").unwrapped
    assert isinstance(env, ContestEnv)
    observation, _ = env.reset(seed=1)
    assert {name: observation[name].shape for name in shapes} == shapes
    over = False
    while not over:
        _, _, over, _, info = env.step(env.ask("contest"))
    assert {"game", "winner", "discarder", "illegal"} <= set(info)
