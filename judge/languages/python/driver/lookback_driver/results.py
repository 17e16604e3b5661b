"""Turns what a function returned into a reply, whatever holds its numbers."""

from __future__ import annotations

import sys
from struct import error as PackError, pack

from . import channel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MOST_AXES = 8
SEQUENCES = (list, tuple)


def as_sequence(value: Any) -> Any:
    """A list or tuple if it is anything like one, and otherwise as it is."""
    if type(value) in SEQUENCES or type(value) is float:
        return value
    if hasattr(value, "to_numpy"):
        value = value.to_numpy()
    if hasattr(value, "tolist"):
        return value.tolist()
    if hasattr(value, "__next__") or type(value).__name__ in ("deque", "dict_values", "range"):
        return list(value)
    return value


def result_reply(extents: list[int] | tuple[int, ...], entries: bytes) -> bytes:
    axes = len(extents)
    return pack(f"{axes + 3}i", channel.RESULT, 4 + 4 * axes + len(entries), axes,
                *extents) + entries


def packed(entries: Any) -> bytes | None:
    try:
        return pack(f"{len(entries)}d", *entries)
    except (PackError, OverflowError, TypeError):
        return None


def title_of(value: object) -> str:
    if type(value) is int:
        return "a number too large for a float"
    name = type(value).__name__
    return "None" if value is None else f"{'an' if name[0] in 'aeiouAEIOU' else 'a'} {name}"


def not_numbers(words: str) -> bytes:
    return channel.text_reply(channel.NOT_NUMBERS, words)


def encode(result: Any, wanted_axes: int, most: int) -> bytes:
    if result is None:
        return channel.text_reply(channel.NOTHING, "None")
    is_array = type(result) is getattr(sys.modules.get("numpy"), "ndarray", None)
    if is_array and result.dtype.kind in "biuf" and result.ndim <= MOST_AXES:
        return result_reply(result.shape,
                            result.astype("d").tobytes() if result.size <= most else b"")
    # Each round goes down one axis. Past `most` entries it follows the first row only.
    extents: list[int] = []
    level, count = [result], 1
    while level:
        if len(extents) == wanted_axes and (entries := packed(level)) is not None:
            return result_reply(extents, entries if count <= most else b"")
        level = [as_sequence(item) for item in level]
        if not isinstance(level[0], SEQUENCES):
            break
        length = len(level[0])
        if any(not isinstance(row, SEQUENCES) or len(row) != length for row in level):
            return not_numbers("rows of different lengths")
        if len(extents) == MOST_AXES:
            return not_numbers("lists nested too deeply")
        extents.append(length)
        count *= length
        if count > most:
            level = list(level[0][:1])
        else:
            level = level[0] if len(level) == 1 else [item for row in level for item in row]
    if (entries := packed(level)) is not None:
        return result_reply(extents, entries if count <= most else b"")
    stray = title_of(next(item for item in level if packed([item]) is None))
    return not_numbers(f"a list that holds {stray}" if extents else stray)
