"""Calls a Python solution as the judge would, with nothing but the standard library.

The hand-out's notebook uses `report`, and a function that goes to Kattis uses `run_as_program`.
"""
import contextlib
import copy
import io
import sys
import traceback
from typing import Any, Callable, Dict, List, NamedTuple, Optional, Tuple, Union

Call = Callable[[List[Any]], Any]  # takes the arguments as nested lists


def plain(name: str) -> str:
    return name.replace("_", "").lower()


def flattened(value: Any) -> Tuple[List[int], List[float]]:
    """The shape and the entries of nested lists, an array or a tensor. Axes of 1 do not count."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, str) or not hasattr(value, "__iter__"):
        return [], [float(value)]
    parts = [flattened(entry) for entry in value]
    shape = ([len(parts)] if len(parts) != 1 else []) + (parts[0][0] if parts else [])
    return shape, [number for _, numbers in parts for number in numbers]


def converted(value: Any, dtype: str, library: str) -> Any:
    if library == "numpy" and isinstance(value, list):
        return sys.modules["numpy"].array(value, dtype=dtype)
    if library == "torch" and isinstance(value, list):
        return sys.modules["torch"].tensor(value, dtype=getattr(sys.modules["torch"], dtype))
    return copy.deepcopy(value)


class Exercise(NamedTuple):
    function: str
    sizes: List[str]
    arguments: List[Tuple[List[Union[str, int]], str]]  # the axes and the dtype of each
    tolerance: float
    relative_tolerance: float
    examples: List[Tuple[List[Any], Any]]  # the arguments and the expected result of each

    def calls(self, names: Dict[str, Any]) -> List[Call]:
        """Each function or method of the right name, given lists, then arrays, then tensors."""
        def call(owner: Any, name: str, library: str) -> Call:
            return lambda values: (getattr(owner(), name) if owner else names[name])(*(
                converted(value, dtype, library)
                for value, (_, dtype) in zip(values, self.arguments)))

        found: List[Tuple[Any, str]] = [(None, name) for name in names if callable(names[name])]
        found += [(owner, name) for owner in names.values() if isinstance(owner, type)
                  for name in vars(owner)]
        libraries = [name for name in ("builtins", "numpy", "torch") if name in sys.modules]
        return [call(owner, name, library) for owner, name in found
                if plain(name) == plain(self.function) for library in libraries]

    def problem(self, result: Any, expected: Any) -> Optional[str]:
        if result is None:
            return "it returned None"
        (shape, got), (wanted_shape, wanted) = flattened(result), flattened(expected)
        if shape != wanted_shape or len(got) != len(wanted):
            return f"its result has the shape {tuple(shape)}, not {tuple(wanted_shape)}"
        for place, (number, right) in enumerate(zip(got, wanted), 1):
            allowed = self.tolerance + self.relative_tolerance * abs(right)
            # The slack keeps the boundary inside. NaN fails, since it is never <= anything.
            if not abs(number - right) <= allowed * (1 + 1e-9):
                return f"number {place} is {number!r}, not {right!r}"
        return None

    def best_call(self, names: Dict[str, Any]) -> Optional[Call]:
        """The first call that passes the most examples, and then raises on the fewest."""
        def merit(call: Call) -> Tuple[int, int]:
            passed = answered = 0
            for values, expected in self.examples:
                with contextlib.suppress(Exception), contextlib.redirect_stdout(io.StringIO()):
                    passed += self.problem(call(values), expected) is None
                    answered += 1
            return passed, answered

        calls = self.calls(names)
        return max(calls, key=merit) if calls else None

    def report(self, names: Dict[str, Any]) -> None:
        """Prints how each example went. It raises nothing, so that later cells still run."""
        call = self.best_call(names)
        if call is None:
            # Not on standard output, where a solution that is a program prints its answer.
            print(f"No function is named {self.function}. Run its cell first.", file=sys.stderr)
            return
        passed = 0
        for number, (values, expected) in enumerate(self.examples, 1):
            try:
                problem = self.problem(call(values), expected)
            except Exception as error:
                problem = traceback.format_exception_only(type(error), error)[-1].strip()
            if problem is None:
                passed += 1
                print(f"Example {number} is right.")
            else:
                print(f"Example {number} is wrong: {problem}")
                print(f"    {self.function}({', '.join(map(repr, values))})")
                print(f"    should give {expected!r}")
        print(f"Examples passed: {passed} of {len(self.examples)}. The hidden tests go further.")

    def run_as_program(self, names: Dict[str, Any]) -> None:
        """Reads a case from standard input, and prints the function's result."""
        words = iter(sys.stdin.read().split())
        sizes = {name: int(next(words)) for name in self.sizes}

        def read(axes: List[Union[str, int]], dtype: str) -> Any:
            if not axes:
                return float(next(words)) if dtype == "float64" else int(next(words))
            length = sizes[axes[0]] if isinstance(axes[0], str) else axes[0]
            return [read(axes[1:], dtype) for _ in range(length)]

        call = self.best_call(names)
        if call is None:
            sys.exit(f"no function is named {self.function}")
        with contextlib.redirect_stdout(sys.stderr):
            result = call([read(axes, dtype) for axes, dtype in self.arguments])
        print(*flattened(result)[1])
