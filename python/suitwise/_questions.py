"""Questions that take one hand or a whole batch."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import wraps
from typing import TYPE_CHECKING, Any, TypeAlias, TypedDict, overload

from . import _native
from ._hand import Hand, Names
from ._labels import in_tile_order
from ._tiles import TILES, TileSet

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from typing_extensions import Unpack

# An array's type seldom tells its shape, so every array is typed as a batch.
One: TypeAlias = "str | Hand | Sequence[int] | Mapping[str, int]"
Batch: TypeAlias = "NDArray[np.integer[Any]] | Iterable[One | Sequence[str]]"


class Options(TypedDict, total=False):
    forms: Names | None
    three_player: bool | None
    count_melds: bool | None
    notation: str | None
    threads: int
    keep_going: bool


NOT_HELD = _native.NOT_HELD
"""What `after_discards` gives for a tile that the hand does not hold. It is above every distance."""


def _plain_first(general: Callable[..., Any]) -> Callable[..., Any]:
    """Answers one list or text without options. Filling in their defaults would take a fifth of the call."""
    plain = _native.plain_distance

    @wraps(general)
    def shortcut(hands: Any, **options: Any) -> Any:
        found = None if options else plain(hands)
        return general(hands, **options) if found is None else found

    return shortcut


@overload
def distance(hands: One, **options: Unpack[Options]) -> int: ...  # type: ignore[overload-overlap]
@overload
def distance(hands: Batch, **options: Unpack[Options]) -> NDArray[np.int8]: ...
@_plain_first
def distance(
    hands: Any,
    *,
    forms: Names | None = None,
    three_player: bool | None = None,
    count_melds: bool | None = None,
    notation: str | None = None,
    threads: int = 1,
    keep_going: bool = False,
) -> Any:
    """The fewest tiles that must come into a hand for it to win: 0 is a win and 1 is ready.

    Args:
        hands: One hand, as text, 34 counts or a `Hand`; or a batch, as an `(N, 34)` array of any integer
            type or as a list or column of hands. Contiguous `uint8` is read in place. Where the labels of a
            data frame, a series or a mapping name tiles, the counts are read by them.
        forms, three_player, count_melds, notation: As for `Hand`.
        threads: How many threads share an array; 0 is one for each core. The GIL is released either way.
        keep_going: Whether a bad row of a batch is marked instead of raised. The answer is then a masked
            array, whose attribute `errors` maps each masked row to the reason.

    Returns:
        An `int` for one hand, and an `int8` array of N for a batch.

    Raises:
        ValueError: A hand is impossible. In a batch, the message begins with the first such row's index.
    """
    return _ask(_native.distance, hands, forms, three_player, count_melds, notation, threads, keep_going)


def _tiles(answer: Any) -> Any:
    return TileSet._of_bits(answer) if isinstance(answer, int) else answer


@overload
def useful(hands: One, **options: Unpack[Options]) -> TileSet: ...  # type: ignore[overload-overlap]
@overload
def useful(hands: Batch, **options: Unpack[Options]) -> NDArray[np.bool_]: ...
def useful(hands: Any, **options: Unpack[Options]) -> Any:
    """The tiles that would shorten the distance. For 3n+2 tiles: after some discard that keeps it.

    Takes what `distance` takes. Gives a `TileSet` for one hand, and an `(N, 34)` boolean array for a batch.
    """
    return _tiles(_ask(_native.useful, hands, **options))


@overload
def spare(hands: One, **options: Unpack[Options]) -> TileSet: ...  # type: ignore[overload-overlap]
@overload
def spare(hands: Batch, **options: Unpack[Options]) -> NDArray[np.bool_]: ...
def spare(hands: Any, **options: Unpack[Options]) -> Any:
    """The concealed tiles that can go without lengthening the distance.

    Takes what `distance` takes. Gives a `TileSet` for one hand, and an `(N, 34)` boolean array for a batch.
    """
    return _tiles(_ask(_native.spare, hands, **options))


@overload
def waits(hands: One, **options: Unpack[Options]) -> TileSet: ...  # type: ignore[overload-overlap]
@overload
def waits(hands: Batch, **options: Unpack[Options]) -> NDArray[np.bool_]: ...
def waits(hands: Any, **options: Unpack[Options]) -> Any:
    """The tiles that complete a hand: none unless it has 3n+1 tiles and is ready.

    Takes what `distance` takes. Gives a `TileSet` for one hand, and an `(N, 34)` boolean array for a batch.
    """
    return _tiles(_ask(_native.waits, hands, **options))


def after_discards(hands: One | Batch, **options: Unpack[Options]) -> NDArray[np.uint8]:
    """For each tile, the distance after discarding it, or `NOT_HELD`. A hand must have 3n+2 tiles.

    Takes what `distance` takes. Gives a `uint8` array of 34 for one hand, and of `(N, 34)` for a batch.
    """
    distances: NDArray[np.uint8] = _ask(_native.after_discards, hands, **options)
    return distances


def useful_after_discards(hands: One | Batch, **options: Unpack[Options]) -> NDArray[np.bool_]:
    """For each tile, the tiles that are useful after discarding it; none if it is not held.

    Takes what `after_discards` takes. Gives a boolean array of `(34, 34)` for one hand, and of `(N, 34, 34)`
    for a batch, indexed by the discard and then by the useful tile.
    """
    tiles: NDArray[np.bool_] = _ask(_native.useful_after_discards, hands, **options)
    return tiles


def unseen_after_discards(
    hands: One | Batch,
    *,
    seen: str | Iterable[int] | Iterable[Iterable[int] | Names] | Mapping[str, int] = "",
    **options: Unpack[Options],
) -> NDArray[np.uint8]:
    """For each tile, the unseen copies of the tiles that are useful after discarding it; 0 if it is not held.

    Takes what `after_discards` takes, and gives an array of the same shape. The hand's own tiles are never
    unseen, its melds and the discard included.

    Args:
        seen: The tiles that are visible outside the hands. Text or 34 counts hold for every hand. An
            `(N, 34)` array, or a list of N texts or lists of names, gives each hand its own.
    """
    rows = _seen_rows(seen, one_hand=isinstance(hands, str | Hand))
    copies: NDArray[np.uint8] = _ask(lambda call: _native.unseen_after_discards(call, rows), hands, **options)
    return copies


def counts(hands: One | Batch, **options: Unpack[Options]) -> NDArray[np.uint8]:
    """The concealed copies of each of `TILES`, which is the fastest form for every other question.

    Takes what `distance` takes: texts, lists of names, `Hand`s and the rest. Gives a `uint8` array of
    `(N, 34)` for a batch, and of 34 for one hand. Melds are left out, and a red five counts as a five.
    """
    copies: NDArray[np.uint8] = _ask(_native.counts, hands, **options)
    return copies


def _seen_rows(seen: Any, one_hand: bool) -> Any:
    """Tiles for every hand, as text or a tuple of names; a list with each hand's; or rows of 34 counts."""
    import numpy as np

    if isinstance(seen, str | TileSet) or not isinstance(seen, Iterable):
        return seen
    seen = in_tile_order(seen)
    items = np.asarray(seen) if hasattr(seen, "__array__") else list(seen)
    if isinstance(items, list) or items.dtype.kind in "OUT":
        first = next((item for item in items if not hasattr(item, "__len__") or len(item)), "")
        if isinstance(first, str | TileSet) or not np.issubdtype(np.asarray(first).dtype, np.number):
            return tuple(items) if one_hand else list(items)
    rows = np.asarray(list(items) if getattr(items, "dtype", None) == "O" else items)
    if rows.dtype.kind not in "iu" or rows.ndim > 2 or rows.shape[-1:] != (len(TILES),):
        raise ValueError(
            f"seen is {rows.dtype} of shape {rows.shape}; expected names of tiles, or rows of 34 whole counts"
        )
    return np.atleast_2d(rows).astype(np.int64, copy=False)


def _ask(
    question: Callable[[Any], Any],
    hands: Any,
    forms: Names | None = None,
    three_player: bool | None = None,
    count_melds: bool | None = None,
    notation: str | None = None,
    threads: int = 1,
    keep_going: bool = False,
    **others: Any,
) -> Any:
    for name in others:
        expected = "forms, three_player, count_melds, notation, threads or keep_going"
        raise TypeError(f"unexpected keyword {name!r}; expected {expected}")
    options = (forms, three_player, count_melds, notation)
    if keep_going not in (False, True):
        raise TypeError(f"keep_going: expected True or False, not {type(keep_going).__name__}")
    if not keep_going:
        return question((hands, options, threads, False))
    from ._marked import marked, unmasked

    hands, masked_rows = unmasked(hands)
    answer = question((hands, options, threads, True))
    return marked(answer[0], dict(answer[1]) | masked_rows) if isinstance(answer, tuple) else answer
