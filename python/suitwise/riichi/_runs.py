"""Games between policies: one with its log, or many on this machine's cores or on a Dask cluster."""

from __future__ import annotations

import os
import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, TypeAlias

from .. import _native, _policies
from .._arguments import LAST, Path, flag, one_of, path, text, wrong_type
from .._cluster import Client
from .._policies import Policies, Policy
from .._running import Run, pick_seed, run_fields, winding_up
from ._log import Log
from ._settings import POLICIES, Rules, at_table, game_rules, seated, table_size
from ._summaries import ArenaSummary, Summary

if TYPE_CHECKING:
    from .._native import _Ran

Bots: TypeAlias = "Mapping[str, str | Sequence[Path]]"

LONGEST_TIMEOUT = 86_400


@dataclass(frozen=True)
class _Run(Run):
    seed: int
    rules: tuple[str, str | None]
    bots: dict[str, tuple[list[str], bool]]
    bot_timeout: float = 30
    on_illegal: str = "stop"
    logs: str | None = None
    gzip: bool = False

    def __post_init__(self) -> None:
        one_of("on_illegal", self.on_illegal, ("stop", "replace"))
        if not isinstance(self.bot_timeout, int | float):
            raise wrong_type("bot_timeout", self.bot_timeout, "a number of seconds")
        if not 0 < self.bot_timeout <= LONGEST_TIMEOUT:
            raise ValueError(
                f"bot_timeout is {self.bot_timeout}; expected above 0, and at most {LONGEST_TIMEOUT}"
            )
        if self.seats.own and self.on_illegal != "stop" and self.bots.keys().isdisjoint(self.seats.occupants):
            raise TypeError("on_illegal='replace' is for bots; a function's illegal action always raises")

    @property
    def table_size(self) -> int:
        return table_size(self.rules)

    def __call__(self, games: tuple[int, int]) -> _Ran:
        run = _native.riichi_arena if self.is_arena else _native.riichi_simulate
        with winding_up(self.logs is not None or bool(self.bots)):
            return run(self, games)


def _programs(bot: Bots | None, mortal_bot: Bots | None) -> dict[str, tuple[list[str], bool]]:
    """By name: the words of each bot's command, and whether it speaks as Mortal does."""
    found: dict[str, tuple[list[str], bool]] = {}
    for argument, bots in (("bot", bot), ("mortal_bot", mortal_bot)):
        if not isinstance(bots, Mapping | None):
            raise wrong_type(argument, bots, "a dictionary from names to commands")
        for name, command in (bots or {}).items():
            if text(argument, name, "names as text") in found or name.strip().lower() in POLICIES:
                raise ValueError(f"{argument}: the name {name!r} is taken")
            if isinstance(command, str):
                # On Windows a backslash belongs to a path.
                command = shlex.split(command.replace("\\", "\\\\") if os.name == "nt" else command)
            words = [
                path(argument, word) for word in (command if isinstance(command, Sequence) else [command])
            ]
            if not words:
                raise ValueError(f"{argument}: the command of {name!r} is empty")
            found[name] = words, argument == "mortal_bot"
    return found


def play(
    *,
    seed: int | None = None,
    game: int = 0,
    players: Policies = "efficiency",
    rules: Rules = "tenhou",
    length: str | None = None,
    three_player: bool = False,
    flat: bool = False,
    bot: Bots | None = None,
    mortal_bot: Bots | None = None,
    bot_timeout: float = 30,
    on_illegal: Literal["stop", "replace"] = "stop",
) -> Log:
    """Plays the game with this number of a seed. The other arguments are as for `simulate`."""
    given, number = game_rules(rules, length, three_player), _native.whole("game", game, LAST - 1)
    seats = at_table(players, given, flat)
    run = _Run(
        pick_seed(seed),
        given,
        _programs(bot, mortal_bot),
        bot_timeout,
        on_illegal,
        seats=seats,
    )
    return Log(_native.riichi_play(run, (number, number + 1))[0], run.seed, number)


def simulate(
    games: int,
    *,
    seed: int | None = None,
    first_game: int = 0,
    players: Policies = "efficiency",
    rules: Rules = "tenhou",
    length: str | None = None,
    three_player: bool = False,
    threads: int = 0,
    results: bool = False,
    logs: Path | None = None,
    gzip: bool = False,
    client: Client | None = None,
    flat: bool = False,
    batch_size: int = 1024,
    bot: Bots | None = None,
    mortal_bot: Bots | None = None,
    bot_timeout: float = 30,
    on_illegal: Literal["stop", "replace"] = "stop",
) -> Summary:
    """Plays many games. The totals depend neither on threads nor on machines.

    Args:
        games: How many.
        seed: The seed of the walls. Without one, the summary tells the one that was picked.
        first_game: The number of the first game, for a shard or to go on after Ctrl-C.
        players: A policy for all seats, or one for each. Each is one of `POLICIES`, a bot's name, or your
            own function from a batch of the environment's observations to an action for each.
        rules: A preset's name, a file of rules, or such a file's keys as a dictionary.
        length: `hanchan`, `east` or `round`; by default a hanchan, unless the rules say otherwise.
        three_player: Whether three play.
        threads: How many threads play. 0 is one for each core, or with a client one for each shard.
        results: Whether to keep a row for each game, as `Summary.results`.
        logs: A folder in which to write game N as `N.jsonl`. With a client, each worker writes its own games.
        gzip: Whether those files are packed, as `N.jsonl.gz`.
        client: A `dask.distributed.Client`, whose workers then play.
        flat: Whether your own policy gets its observations as one array, and not as a dictionary.
        batch_size: With your own policy: the games in play at once, and so the most rows in a batch.
            With a bot at the table too, every batch has one row.
        bot, mortal_bot: MJAI programs, each as a name and its command: text, or a list of words.
        bot_timeout: The seconds that a bot may take for an answer.
        on_illegal: A bot's illegal answer can `stop` the run, or the engine can `replace` it and count it.

    Raises:
        KeyboardInterrupt: On Ctrl-C. Its `summary` attribute counts the games that were finished. So does
            that of an exception from your own policy.
        RuntimeError: A bot has failed. It has a `summary` too.
    """
    seats = at_table(players, given := game_rules(rules, length, three_player), flat)
    table = pick_seed(seed), given, _programs(bot, mortal_bot), bot_timeout, on_illegal
    run = _Run(*table, *_folder(logs, gzip), seats=seats, **run_fields(threads, results, batch_size, client))
    return run.summary(Summary._read, games, first_game, client)


def arena(
    challenger: Policy,
    games: int,
    *,
    against: Policy = "efficiency",
    seed: int | None = None,
    first_game: int = 0,
    rules: Rules = "tenhou",
    length: str | None = None,
    three_player: bool = False,
    threads: int = 0,
    results: bool = False,
    logs: Path | None = None,
    gzip: bool = False,
    client: Client | None = None,
    flat: bool = False,
    batch_size: int = 1024,
    bot: Bots | None = None,
    mortal_bot: Bots | None = None,
    bot_timeout: float = 30,
    on_illegal: Literal["stop", "replace"] = "stop",
) -> ArenaSummary:
    """Matches one policy against another in the other seats.

    Game N is played on the walls of game N // 4 with the challenger in seat N % 4, so `games` and
    `first_game` must be multiples of 4; for three players, read 3.
    The other arguments, and Ctrl-C, are as for `simulate`.
    """
    seats = seated([_policies.one("challenger", challenger), _policies.one("against", against)], flat)
    table = (
        pick_seed(seed),
        game_rules(rules, length, three_player),
        _programs(bot, mortal_bot),
        bot_timeout,
        on_illegal,
    )
    run = _Run(*table, *_folder(logs, gzip), seats=seats, **run_fields(threads, results, batch_size, client))
    return run.summary(ArenaSummary._read, games, first_game, client)


def _folder(logs: Path | None, gzip: bool) -> tuple[str | None, bool]:
    if flag("gzip", gzip) and logs is None:
        raise TypeError("gzip needs logs, the folder whose files it packs")
    # A worker may have another working directory.
    return None if logs is None else os.path.abspath(path("logs", logs)), bool(gzip)
