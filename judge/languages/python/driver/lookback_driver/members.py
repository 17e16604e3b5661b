"""Flattens what a function returned into named arrays, and builds it again for compare.py."""

from __future__ import annotations

import sys
from struct import Struct, pack, unpack_from

from . import arguments
from .results import MOST_AXES, title_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterable, Tuple

    # Its path of keys and positions, the letter of its type, its shape and its entries as doubles.
    Member = Tuple[Tuple[str, ...], str, Tuple[int, ...], bytes]

# The judge holds a reply to the same bounds, in ../../protocol.cpp.
MOST_MEMBERS = 1000
MOST_ENTRIES = 800_000
LONGEST_NAME = 200
MOST_DEPTH = 16
PATH_SEPARATOR = "\x1f"
NONE = "n"
HEADERS = [Struct(f"{3 + axes}i") for axes in range(MOST_AXES + 1)]  # of a member, by its axes
PLAIN_TYPES = {float: "f", int: "i", bool: "b"}
NUMPY_KINDS = {"f": "f", "i": "i", "u": "i", "b": "b"}


class NotNumbers(Exception):
    """Its message follows the word "returned"."""


def letter_of(kind: type) -> str | None:
    """For the type of a plain number, which NumPy's scalars are too."""
    if kind in PLAIN_TYPES:
        return PLAIN_TYPES[kind]
    if (numpy := sys.modules.get("numpy")) and issubclass(kind, numpy.generic):
        return NUMPY_KINDS.get(numpy.dtype(kind).kind)
    if hasattr(kind, "__len__") or issubclass(kind, complex):
        return None
    return "i" if issubclass(kind, int) else "f" if hasattr(kind, "__float__") else None


def tensor_as_array(tensor: Any) -> Any:
    tensor = tensor.detach().cpu()
    tensor = tensor.to_dense() if tensor.is_sparse else tensor
    tensor = tensor.double() if tensor.is_floating_point() else tensor
    tensor = tensor.resolve_conj().resolve_neg()
    return tensor.numpy() if "numpy" in sys.modules else tensor.tolist()


class Flattener:
    def __init__(self) -> None:
        self.members: list[Member] = []
        self.entries = 0
        self.numpy, self.torch = sys.modules.get("numpy"), sys.modules.get("torch")

    def add(self, value: Any, path: tuple[str, ...]) -> None:
        kind, numpy, torch = type(value), self.numpy, self.torch
        if len(path) > MOST_DEPTH:
            raise NotNumbers("lists, tuples or dicts nested too deeply")
        if numpy and isinstance(value, numpy.ndarray):
            self.add_array(value if kind is numpy.ndarray else numpy.asarray(value), path)
        elif torch and isinstance(value, torch.Tensor):
            self.make_room(value.numel())
            self.add(tensor_as_array(value), path)
        elif value is None:
            self.append(path, NONE, (), b"")
        elif letter := letter_of(kind):
            self.append(path, letter, (), packed([value], path))
        elif isinstance(value, list):
            if not self.add_even_list(value, path):
                self.add_each(enumerate(value), path)
        elif isinstance(value, tuple):
            self.add_each(enumerate(value), path)
        elif hasattr(value, "items") and not hasattr(value, "to_numpy"):
            self.add_each(((key, value[key]) for key in sorted(value.keys(), key=key_order)), path)
        elif hasattr(value, "toarray") or hasattr(value, "to_numpy"):
            self.add(value.toarray() if hasattr(value, "toarray") else value.to_numpy(), path)
        elif hasattr(value, "tolist") and not (numpy and isinstance(value, numpy.generic)):
            self.add(value.tolist(), path)
        elif hasattr(value, "__next__") or kind.__name__ in ("deque", "dict_values", "range"):
            self.add([item for item, _ in zip(value, range(MOST_ENTRIES + 1))], path)
        else:
            raise NotNumbers(placed(title_of(value), path))

    def add_array(self, array: Any, path: tuple[str, ...]) -> None:
        self.make_room(array.size)
        if array.ndim > MOST_AXES:
            raise NotNumbers(placed(f"an array of more than {MOST_AXES} axes", path))
        if letter := NUMPY_KINDS.get(array.dtype.kind):
            self.append(path, letter, array.shape, array.astype("d", copy=False).tobytes())
        elif array.dtype.kind == "O":
            self.add(array.tolist(), path)
        else:
            raise NotNumbers(placed(f"an array of {array.dtype.name}", path))

    def add_each(self, items: Iterable[tuple[object, Any]], path: tuple[str, ...]) -> None:
        count = len(self.members)
        for key, item in items:
            self.add(item, (*path, str(key).replace(PATH_SEPARATOR, " ")))
        if len(self.members) == count:
            self.append(path, "f", (0,), b"")

    def add_even_list(self, value: list[Any], path: tuple[str, ...]) -> bool:
        """Adds it as one array, if it is plain numbers that are nested evenly."""
        extents, level = [len(value)], value
        kinds = set(map(type, level))
        while kinds == {list} and len(extents) < MOST_AXES and len(set(map(len, level))) == 1:
            extents.append(len(level[0]))
            self.make_room(len(level) * extents[-1])
            level = [item for row in level for item in row]
            kinds = set(map(type, level))
        letters = set(map(letter_of, kinds))
        if None in letters:
            return False
        self.make_room(len(level))
        letter = "b" if letters == {"b"} else "i" if letters and "f" not in letters else "f"
        self.append(path, letter, tuple(extents), packed(level, path))
        return True

    def make_room(self, entries: int) -> None:
        if self.entries + entries > MOST_ENTRIES:
            raise NotNumbers(f"more than {MOST_ENTRIES:,} numbers")

    def append(self, path: tuple[str, ...], letter: str, extents: tuple[int, ...],
               entries: bytes) -> None:
        if len(self.members) == MOST_MEMBERS:
            raise NotNumbers(f"more than {MOST_MEMBERS:,} separate values")
        self.entries += len(entries) // 8
        self.make_room(0)
        self.members.append((path, letter, extents, entries))


def key_order(key: object) -> tuple[int, Any]:
    return (0, key) if isinstance(key, int) else (1, str(key))


def placed(words: str, path: tuple[str, ...]) -> str:
    return f"{words} as `{'.'.join(path)}`" if path else words


def packed(numbers: list[Any], path: tuple[str, ...]) -> bytes:
    try:
        return pack(f"{len(numbers)}d", *map(float, numbers))
    except OverflowError:
        raise NotNumbers(placed("a number too large for a float", path)) from None
    except TypeError:
        raise NotNumbers(placed(title_of(numbers[0]), path)) from None


def flatten(result: Any) -> list[Member]:
    """Raises NotNumbers."""
    flattener = Flattener()
    flattener.add(result, ())
    return flattener.members


def encode(members: list[Member]) -> bytes:
    """The payload of a `members` reply. Raises NotNumbers."""
    layout, numbers = [pack("i", len(members))], []
    for path, letter, extents, entries in members:
        name = PATH_SEPARATOR.join(path).encode("utf-8", "replace")
        if len(name) > LONGEST_NAME:
            raise NotNumbers(f"a dict with keys of more than {LONGEST_NAME} bytes")
        layout += HEADERS[len(extents)].pack(ord(letter), len(name), len(extents), *extents), name
        numbers.append(entries)
    return b"".join(layout + numbers)


def decode(request: memoryview, at: int) -> tuple[list[Member], int]:
    """The members that `encode` wrote at this place, and where they end."""
    layout = []
    count, = unpack_from("i", request, at)
    at += 4
    for _ in range(count):
        letter, name_length, axes = unpack_from("3i", request, at)
        extents = unpack_from(f"{axes}i", request, at + 12)
        at += 12 + 4 * axes + name_length
        name = bytes(request[at - name_length:at]).decode("utf-8", "replace")
        layout.append((tuple(name.split(PATH_SEPARATOR)) if name else (), chr(letter), extents))
    members = []
    for path, kind, extents in layout:
        length = 0 if kind == NONE else 8
        for extent in extents:
            length *= extent
        members.append((path, kind, extents, bytes(request[at:at + length])))
        at += length
    return members, at


def rebuild(members: list[Member], kind: str, depth: int = 0) -> Any:
    """The result with its arrays of this kind. What went by position comes back as a tuple."""
    path, letter, extents, entries = members[0]
    if len(path) == depth:
        make = None if letter == NONE else arguments.maker(letter, len(extents), kind)
        return make and make(memoryview(entries), extents)
    groups: dict[str, list[Member]] = {}
    for member in members:
        groups.setdefault(member[0][depth], []).append(member)
    items = {int(key) if key.isdecimal() else key: rebuild(group, kind, depth + 1)
             for key, group in groups.items()}
    return tuple(items.values()) if list(items) == list(range(len(items))) else items
