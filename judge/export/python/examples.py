"""Calls a Python solution on the examples, with nothing but the standard library.

The hand-out's notebook uses `report`, and a function that goes to Kattis uses `run_as_program`.
The data is written by ../python_examples.cpp.
"""
import contextlib
import io
import json  # noqa: F401 (the line that is appended to this file reads the data with it)
import math
import sys
import traceback
from typing import Any, Callable, Dict, List, Optional, Sequence, Tuple

Data = Dict[str, Any]
Call = Callable[[List[Data]], Any]  # takes each argument's extents and numbers
LONGEST_LINE = 600
TYPES: Dict[str, Callable[[float], Any]] = {"f": float, "i": int, "b": bool}


def plain(name: str) -> str:
    return name.replace("_", "").lower()


def flattened(value: Any) -> Tuple[Tuple[int, ...], List[float]]:
    """The shape and the entries of nested lists, an array or a tensor."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, str) or not hasattr(value, "__iter__"):
        return (), [float(value)]
    rows = [flattened(entry) for entry in value]
    if any(shape != rows[0][0] for shape, _ in rows):
        raise ValueError("the rows of the result have different lengths")
    return ((len(rows), *(rows[0][0] if rows else ())),
            [number for _, numbers in rows for number in numbers])


def nested(entries: List[Any], extents: Sequence[int]) -> Any:
    for length in reversed(extents):
        entries = [entries[start:start + length] for start in range(0, len(entries), length or 1)]
    return entries[0] if entries else []


def shown(member: Data) -> Any:
    extents = member["extents"]
    return None if extents is None else nested(list(map(float, member["numbers"])), extents)


def wrong_number(expected: Data, got: Sequence[float]) -> Optional[str]:
    """Says which is the first to be further off than the judge allows."""
    for place, number in enumerate(got):
        right, allowed = float(expected["numbers"][place]), float(expected["allowed"][place])
        # The slack keeps the boundary inside.
        if number != right and not (math.isfinite(number)
                                    and abs(number - right) <= allowed * (1 + 1e-9)):
            return f"number {place + 1} is {number!r}, not {right!r}"
    return None


def wrong_shape(got: Any, wanted: Any) -> Optional[str]:
    """Shapes must be exactly alike, as they must for the judge. That of None is None."""
    if got == wanted:
        return None
    return "it returned None" if got is None else f"its result has the shape {got}, not {wanted}"


def indented(text: str) -> str:
    return "\n".join(f"    {line:.{LONGEST_LINE}}" for line in text.splitlines())


def last_line(error: BaseException) -> str:
    return traceback.format_exception_only(type(error), error)[-1].strip()


class Exercise:
    def __init__(self, data: Data) -> None:
        self.data = data
        self.function: str = data["function"]
        self.examples: List[Data] = data["examples"]

    def kinds(self) -> List[str]:
        """The exercise's own, or else lists, arrays and tensors, as far as they are imported."""
        kind = self.data["kind"]
        return [kind] if kind else ["lists", *filter(sys.modules.get, ("numpy", "torch"))]

    def values(self, arrays: List[Data], kind: str) -> List[Any]:
        values = []
        for array, argument in zip(arrays, self.data["arguments"]):
            letter, choices = argument["letter"], argument["choices"]
            value = nested([TYPES[letter](float(one)) for one in array["numbers"]],
                           array["extents"])
            if array["extents"] and kind != "lists":
                library = __import__(kind)
                real = "float32" if self.data["single"] else "float64"
                dtype = {"f": real, "i": "int64", "b": "bool"}[letter]
                value = (library.array(value, dtype=dtype) if kind == "numpy"
                         else library.tensor(value, dtype=getattr(library, dtype)))
            values.append(choices[value] if choices else value)
        return values

    def calls(self, names: Dict[str, Any]) -> List[Call]:
        """Each function or method of the right name, with each kind of array."""
        def call(owner: Any, name: str, kind: str) -> Call:
            return lambda arrays: (getattr(owner(), name) if owner else names[name])(
                *self.values(arrays, kind))

        found: List[Tuple[Any, str]] = [(None, name) for name in names if callable(names[name])]
        found += [(owner, name) for owner in names.values() if isinstance(owner, type)
                  for name in vars(owner)]
        return [call(owner, name, kind) for owner, name in found
                if plain(name) == plain(self.function) for kind in self.kinds()]

    def problem(self, call: Call, example: Data) -> Optional[str]:
        result, expected = call(example["arguments"]), example["expected"][0]
        shape, numbers = (None, []) if result is None else flattened(result)
        return wrong_shape(shape, tuple(expected["extents"])) or wrong_number(expected, numbers)

    def best_of(self, calls: List[Call]) -> Call:
        """The first call that passes the most examples, and then raises on the fewest."""
        def merit(call: Call) -> Tuple[int, int]:
            passed = answered = 0
            for example in self.examples:
                with contextlib.suppress(Exception), contextlib.redirect_stdout(io.StringIO()):
                    passed += self.problem(call, example) is None
                    answered += 1
            return passed, answered

        return max(calls, key=merit) if len(calls) > 1 else calls[0]

    def report(self, names: Dict[str, Any]) -> None:
        """Prints how each example went. It raises nothing, so that later cells still run."""
        calls = self.calls(names)
        if not calls:
            # Not on standard output, where a solution that is a program prints its answer.
            print(f"No function is named {self.function}. Run its cell first.", file=sys.stderr)
            return
        call = self.best_of(calls)
        passed = 0
        for number, example in enumerate(self.examples, 1):
            try:
                problem = self.problem(call, example)
            except Exception as error:
                problem = last_line(error)
            if problem is None:
                passed += 1
                print(f"Example {number} is right.")
            else:
                print(f"Example {number} is wrong: {problem}")
                print(indented(example["call"]))
                print(f"    should give {shown(example['expected'][0])!r}")
        print(f"Examples passed: {passed} of {len(self.examples)}. The hidden tests go further.")

    def run_as_program(self, names: Dict[str, Any]) -> None:
        """Reads a case from standard input, and prints the function's result."""
        words = iter(sys.stdin.read().split())
        sizes = {name: int(next(words)) for name, formula in self.data["sizes"] if not formula}
        # A formula is Python too. It may use a size that is computed further down the list.
        while len(sizes) < len(self.data["sizes"]):
            for name, formula in self.data["sizes"]:
                with contextlib.suppress(NameError):
                    sizes[name] = eval(formula, {}, sizes) if formula else sizes[name]

        def read(argument: Data) -> Data:
            extents = [sizes.get(axis, axis) for axis in argument["axes"]]
            number = argument["choices"].index if argument["choices"] else float
            return {"extents": extents, "numbers": [
                sizes[argument["size"]] if argument["size"] else number(next(words))
                for _ in range(math.prod(extents))]}

        calls = self.calls(names)
        if not calls:
            sys.exit(f"no function is named {self.function}")
        call = self.best_of(calls)
        with contextlib.redirect_stdout(sys.stderr):
            result = call(list(map(read, self.data["arguments"])))
        print(*flattened(result)[1])
