"""Finds and reads logs. The engine knows each format by its content."""

from __future__ import annotations

import json
import os
import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import IO, Any, TypeAlias

from .. import _native
from .._arguments import Path, flag, wrong_type
from ._log import Log
from ._settings import Rules, rule_changes

Source: TypeAlias = "Path | bytes | IO[Any] | Sequence[Mapping[str, Any]]"
Sources: TypeAlias = "Source | Log | Iterable[Source | Log]"


def _is_path(source: object) -> bool:
    """Text is a log itself if it begins as one does, unless a file has that name."""
    if not isinstance(source, str):
        return isinstance(source, os.PathLike)
    start = source[:100].lstrip("\ufeff \t\r\n")
    return not (start.startswith(("{", "[", "<")) or "tenhou.net/" in start) or os.path.exists(source)


def _is_events(source: object) -> bool:
    return isinstance(source, list | tuple) and len(source) > 0 and isinstance(source[0], Mapping)


def _plain(value: Any) -> Any:
    """A cell of a data frame: one of NumPy's arrays or numbers, or pandas's mark for a missing one."""
    if hasattr(value, "tolist"):
        return value.tolist()
    if str(value) == "<NA>":
        return None
    raise wrong_type("an event's field", value, "what JSON can hold")


def _games_in(source: Any, rules: str | None) -> list[Log]:
    file, path, content = None, None, source
    if _is_path(source) or isinstance(source, _native.LogFile):
        file = _native.LogFile(os.fsdecode(source)) if _is_path(source) else source
        path, content = file.path(), b""
    elif hasattr(source, "read"):
        content = source.read(_native.MOST_LOG_BYTES + 1)
    elif _is_events(source) or isinstance(source, Mapping):
        content = json.dumps(source, default=_plain)
    if not isinstance(content, str | bytes):
        raise wrong_type("log", source, "a path, an open file, a log's content or a list of MJAI events")
    try:
        games = _native.read_logs(content.encode() if isinstance(content, str) else content, file, rules)
    except ValueError as error:
        raise ValueError(f"{path}: {error}" if path else str(error)) from None
    return [Log(game, source=path) for game in games]


def _changes(rules: object) -> str | None:
    return None if rules is None else rule_changes(rules)


def held_to(log: Log, rules: Rules | None) -> Log:
    """The same log under other rules, if any are given."""
    if rules is None:
        return log
    content, place, _ = log._log.__getnewargs__()
    return replace(log, _log=_native.BaseRiichiLog(content, place, _changes(rules)))


def read(log: Source, *, rules: Rules | None = None) -> Log:
    """One game, from Tenhou, Mahjong Soul, mjai-reviewer or MJAI, packed or not. `Log.check` checks it.

    Args:
        log: A path, an open file, the content itself, a tenhou.net/6 address, or a list of MJAI events.
        rules: A preset's name in place of the log's own rules, or a file or a dictionary of changes to them.

    Raises:
        ValueError: It is no log, it is past a limit, or it holds several games.
    """
    first, *others = _games_in(log, _changes(rules))
    if others:
        raise ValueError(
            f"{first.source or 'the log'} holds {1 + len(others)} games; read_all reads them all"
        )
    return first


def read_all(logs: Sources, *, rules: Rules | None = None, keep_going: bool = False) -> Iterator[Log]:
    """Every game in these files, folders and zips, one file at a time.

    Args:
        logs: A folder, anything that `read` takes, a `Log`, or any number of those.
        rules: As for `read`.
        keep_going: Whether a file that cannot be read is skipped with a warning. Otherwise it raises.
    """
    return each_log(logs, rules, Skipper(keep_going))


class Skipper:
    """Meets a bad log as `keep_going` says, and counts those that are left out."""

    def __init__(self, keep_going: object) -> None:
        self.keep_going, self.left_out = flag("keep_going", keep_going), 0

    def skip(self, error: Exception) -> None:
        if not self.keep_going:
            raise error from None
        self.left_out += 1
        warnings.warn(f"left out {error}", stacklevel=3)

    def skip_fault(self, log: Log, number: int, fault: Exception) -> None:
        self.skip(ValueError(f"{log.source or f'log {number}'}: {fault}"))


def each_log(logs: Sources, rules: Rules | None, skipper: Skipper) -> Iterator[Log]:
    """The arguments are checked now, and the logs are read as they are asked for."""
    one = isinstance(logs, str | bytes | Log | Mapping) or hasattr(logs, "read") or _is_events(logs)
    sources, changes = logs if isinstance(logs, Iterable) and not one else [logs], _changes(rules)
    return (log for source in sources for log in _within(source, changes, skipper))


def _within(source: Any, rules: str | None, skipper: Skipper) -> Iterator[Log]:
    if isinstance(source, Log):
        yield held_to(source, rules and json.loads(rules))
        return
    for file in _native.log_files(source) if _is_path(source) else [source]:
        try:
            games = _games_in(file, rules)
        except (OSError, ValueError) as error:
            skipper.skip(error)
        else:
            yield from games
