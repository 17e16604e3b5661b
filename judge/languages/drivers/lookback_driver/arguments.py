"""Turns a case's raw doubles into lists, NumPy arrays or PyTorch tensors."""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Tuple

    Converter = Callable[[memoryview, Tuple[int, ...], bool], Any]

# The types that name a style in an annotation, by the last part of their name.
TYPE_STYLES = {"Tensor": "tensors", "DoubleTensor": "tensors", "FloatTensor": "tensors",
               "LongTensor": "tensors", "ndarray": "arrays", "NDArray": "arrays", "array": "arrays",
               "list": "lists", "List": "lists", "Sequence": "lists"}
STYLE_TITLES = {"lists": "lists", "arrays": "NumPy arrays", "tensors": "PyTorch tensors of doubles"}


def as_number(data: memoryview, extents: tuple[int, ...], whole: bool) -> Any:
    number = data.cast("d")[0]
    return int(number) if whole else number


def as_lists(data: memoryview, extents: tuple[int, ...], whole: bool) -> Any:
    if not whole:
        return data.cast("d", extents).tolist()
    rows: list[Any] = list(map(int, data.cast("d")))
    for length in reversed(extents[1:]):
        rows = [rows[start:start + length] for start in range(0, len(rows), length)]
    return rows


def as_array(data: memoryview, extents: tuple[int, ...], whole: bool) -> Any:
    numpy = sys.modules["numpy"]
    return numpy.frombuffer(data).reshape(extents).astype(numpy.int64 if whole else numpy.float64)


def as_tensor(data: memoryview, extents: tuple[int, ...], whole: bool) -> Any:
    torch = sys.modules["torch"]
    tensor = torch.frombuffer(bytearray(data), dtype=torch.float64).reshape(extents)
    return tensor.long() if whole else tensor.clone()


CONVERTERS: dict[str, Converter] = {"lists": as_lists, "arrays": as_array, "tensors": as_tensor}
STYLE_LIBRARIES = {"arrays": "numpy", "tensors": "torch"}


def style_named_by(annotation: object, scope: dict[str, Any]) -> str | None:
    """By the outermost type that names one, so a list of arrays is a list. Aliases count."""
    text = str(annotation)
    if text in scope:
        text = f"{text} {scope[text]!r}"
    words = "".join(letter if letter.isalnum() else " " for letter in text).split()
    return next((TYPE_STYLES[word] for word in words if word in TYPE_STYLES), None)


def styles_for(annotations: list[object], otherwise: str, scope: dict[str, Any]) -> list[str]:
    """An argument without an annotation follows the first that has one."""
    named = [style_named_by(annotation, scope) for annotation in annotations]
    usual = next(filter(None, named), otherwise)
    return [style if is_possible(style) else "lists" for style in (one or usual for one in named)]


def is_possible(style: str) -> bool:
    return style not in STYLE_LIBRARIES or bool(sys.modules.get(STYLE_LIBRARIES[style]))
