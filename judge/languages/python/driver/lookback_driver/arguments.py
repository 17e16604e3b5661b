"""Turns a case's raw doubles into lists, NumPy arrays or PyTorch tensors."""

from __future__ import annotations

import sys
from struct import unpack_from

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Tuple

    Maker = Callable[[memoryview, Tuple[int, ...]], Any]

# The types that name a kind in an annotation, by the last part of their name.
TYPE_KINDS = {"Tensor": "torch", "DoubleTensor": "torch", "FloatTensor": "torch",
              "LongTensor": "torch", "ndarray": "numpy", "NDArray": "numpy", "array": "numpy",
              "list": "lists", "List": "lists", "Sequence": "lists"}
KIND_TITLES = {"lists": "lists", "numpy": "NumPy arrays", "torch": "PyTorch tensors of doubles"}
# By the letter of an argument's type.
PYTHON_TYPES: dict[str, Callable[[float], Any]] = {"f": float, "i": int, "b": bool}
DTYPES = {"f": "float64", "i": "int64", "b": "bool"}


class Signature:
    """Read from such text as "cross_entropy logits:f2 labels:i1 :f0": see ../../protocol.hpp."""

    def __init__(self, text: str) -> None:
        self.name, *parts, result = text.split()
        self.argument_names = [part.partition(":")[0] for part in parts]
        types = [part.partition(":")[2].split("'") for part in parts]
        self.letters = [kind[0] for kind, *_ in types]
        self.axes = [int(kind[1:]) for kind, *_ in types]
        self.choices = [choices for _, *choices in types]
        self.result_axes = int(result[2:])


def number_maker(letter: str, choices: list[str]) -> Maker:
    convert = (lambda number: choices[int(number)]) if choices else PYTHON_TYPES[letter]
    return lambda data, extents: convert(data.cast("d")[0])


def list_maker(letter: str) -> Maker:
    def make(data: memoryview, extents: tuple[int, ...]) -> Any:
        if letter == "f" and len(data):
            return data.cast("d", extents).tolist()
        rows: list[Any] = list(map(PYTHON_TYPES[letter], data.cast("d")))
        for length in reversed(extents[1:]):
            rows = [rows[start:start + length] for start in range(0, len(rows), length or 1)]
        return rows

    return make


def array_maker(dtype: str) -> Maker:
    numpy = __import__("numpy")
    view, double, wanted = numpy.ndarray, numpy.dtype("d"), numpy.dtype(dtype)
    return lambda data, extents: view(extents, double, data).astype(wanted)


def tensor_maker(dtype: str) -> Maker:
    torch = __import__("torch")
    wanted = getattr(torch, dtype)

    def make(data: memoryview, extents: tuple[int, ...]) -> Any:
        if not len(data):
            return torch.empty(extents, dtype=wanted)
        doubles = torch.frombuffer(bytearray(data), dtype=torch.float64)
        # The copy owns its memory, as a tensor that the student had made would.
        return doubles.view(extents).to(wanted, copy=True)

    return make


def maker(letter: str, axes: int, kind: str, single: bool = False) -> Maker:
    """What turns doubles into a new value of this type."""
    if axes == 0:
        return number_maker(letter, [])
    if kind == "lists":
        return list_maker(letter)
    dtype = "float32" if single and letter == "f" else DTYPES[letter]
    return array_maker(dtype) if kind == "numpy" else tensor_maker(dtype)


class CaseReader:
    """Reads cases from a request. `kinds` has one for each argument."""

    def __init__(self, signature: Signature, kinds: list[str], single: bool = False) -> None:
        self.plan = [
            (axes, number_maker(letter, choices) if choices else maker(letter, axes, kind, single))
            for letter, axes, choices, kind
            in zip(signature.letters, signature.axes, signature.choices, kinds)]
        words = 1 + sum(signature.axes)
        self.header, self.header_bytes = f"{words}i", 8 * ((words + 1) // 2)

    def read(self, request: memoryview, at: int) -> tuple[list[Any], int, int]:
        """The arguments, the most entries that are worth sending back, and where the case ends."""
        words = unpack_from(self.header, request, at)
        at += self.header_bytes
        values = []
        word = 1
        for axes, make in self.plan:
            extents = words[word:word + axes]
            word += axes
            length = 8
            for extent in extents:
                length *= extent
            values.append(make(request[at:at + length], extents))
            at += length
        return values, words[0], at


def set_default_dtype(single: bool) -> None:
    """So that the tensors that a function makes for itself match those that it is given."""
    if torch := sys.modules.get("torch"):
        torch.set_default_dtype(torch.float32 if single else torch.float64)


def kind_named_by(annotation: object, scope: dict[str, Any]) -> str | None:
    """By the outermost type that names one, so a list of arrays is a list. Aliases count."""
    text = str(annotation)
    if text in scope:
        text = f"{text} {scope[text]!r}"
    words = "".join(letter if letter.isalnum() else " " for letter in text).split()
    return next((TYPE_KINDS[word] for word in words if word in TYPE_KINDS), None)


def kinds_for(annotations: list[object], otherwise: str, scope: dict[str, Any]) -> list[str]:
    """An argument without an annotation follows the first that has one."""
    named = [kind_named_by(annotation, scope) for annotation in annotations]
    usual = next(filter(None, named), otherwise)
    return [kind if is_possible(kind) else "lists" for kind in (one or usual for one in named)]


def is_possible(kind: str) -> bool:
    return kind == "lists" or bool(sys.modules.get(kind))
