"""Checks a homework's parts on their examples, given the student's loaded code.

The hand-out holds this beside examples.py, the judge's own driver, and the course's calls.py and
compare.py. The data is written by ../homework_handout.cpp.
"""
import sys
import traceback
from typing import Any, Callable, Dict, List, Optional, Tuple

from examples import Call, Data, Exercise, indented, last_line, shown, wrong_number, wrong_shape
from lookback_driver import arguments, members

Layout = Any  # an array's extents, None for Python's None, or a dict of layouts


def authors_functions(code: str, name: str) -> Dict[str, Any]:
    """Those that calls.py or compare.py defines, and does not merely import."""
    module = sys.modules[name] = type(sys)(name)
    exec(compile(code, name + ".py", "exec"), vars(module))
    return {key: value for key, value in vars(module).items()
            if getattr(value, "__module__", None) in (name, "functools")}


def layout_of(shapes: List[Tuple[List[str], Any]]) -> Layout:
    """A tuple of like arrays counts as one array with another axis, since both unpack alike."""
    if not shapes[0][0]:
        return shapes[0][1]
    groups: Dict[str, List[Tuple[List[str], Any]]] = {}
    for path, extents in shapes:
        groups.setdefault(path[0], []).append((path[1:], extents))
    parts = {key: layout_of(group) for key, group in groups.items()}
    first = next(iter(parts.values()))
    alike = isinstance(first, tuple) and all(part == first for part in parts.values())
    by_position = list(parts) == list(map(str, range(len(parts))))
    return (len(parts), *first) if alike and by_position else parts


def named_layout(shapes: List[Tuple[str, Any]]) -> Layout:
    return layout_of([(name.split(".") if name else [], extents if extents is None else
                       tuple(extents)) for name, extents in shapes])


class Work:
    """The student's functions, as they are in a notebook or in a module that Python imported."""

    def __init__(self, student: Any, calls: str) -> None:
        self.student = student
        self.calls = authors_functions(calls, "calls")

    def answer(self, part: "Part", kind: str, values: List[Any]) -> Any:
        """The flattened result."""
        if part.function in self.calls:
            return members.flatten(self.calls[part.function](self.student, *values))
        return members.flatten(getattr(self.student, part.function)(*values))

    def describe(self, error: BaseException) -> str:
        return last_line(error)


class Part(Exercise):
    def __init__(self, data: Data, compare: Optional[Callable[..., Any]]) -> None:
        super().__init__(data)
        self.compare = compare

    def call_in(self, work: Work, kind: str) -> Call:
        def call(arrays: List[Data]) -> Any:
            values = self.values(arrays, kind)
            arguments.set_default_dtype(self.data["single"])
            result = work.answer(self, kind, values)
            return self.compared(self.compare, result, arrays) if self.compare else result

        return call

    def compared(self, compare: Callable[..., Any], result: Any, arrays: List[Data]) -> Any:
        """compare.py gets doubles, of the exercise's kind or else of the one that it imports."""
        uses_torch = any(getattr(value, "__name__", "") == "torch"
                         for value in vars(sys.modules["compare"]).values())
        kind = self.data["kind"] or ("torch" if uses_torch else "numpy")
        arguments.set_default_dtype(False)
        values = Exercise({**self.data, "single": False}).values(arrays, kind)
        return members.flatten(compare(members.rebuild(result, kind), *values))

    def problem(self, call: Call, example: Data) -> Optional[str]:
        got, expected = call(example["arguments"]), example["expected"]
        layout = named_layout([(".".join(path), None if letter == members.NONE else extents)
                               for path, letter, extents, _ in got])
        numbers = [number for *_, entries in got for number in memoryview(entries).cast("d")]
        wanted = named_layout([(member["name"], member["extents"]) for member in expected])
        if problem := wrong_shape(layout, wanted):
            return problem
        for member in expected:
            count = len(member["numbers"])
            if problem := wrong_number(member, numbers[:count]):
                return f"in `{member['name']}`, {problem}" if member["name"] else problem
            del numbers[:count]
        return None

    def check(self, work: Work) -> bool:
        """Prints how the examples went, up to the first that is wrong."""
        call = self.best_of([self.call_in(work, kind) for kind in self.kinds()])
        for number, example in enumerate(self.examples, 1):
            try:
                problem = self.problem(call, example)
            except members.NotNumbers as refusal:
                problem = f"it returned {refusal}"
            except KeyboardInterrupt:
                raise
            except BaseException as error:
                # A starter raises this in every part, and one line for each is enough.
                if type(error) is NotImplementedError and not error.args:
                    name = traceback.extract_tb(error.__traceback__)[-1].name
                    print(f"{self.function}: not finished, as {name} raises NotImplementedError.")
                    return False
                problem = work.describe(error)
            if problem is not None:
                expected = {member["name"]: shown(member) for member in example["expected"]}
                print(f"{self.function}: example {number} is wrong: {problem}")
                print(indented(example["call"]))
                print(indented(f"should give {expected.get('', expected)!r}"))
                return False
        print(f"{self.function}: right on {len(self.examples)} of {len(self.examples)} examples.")
        return True


def count_right(work: Work, parts: List[Data], compare: str) -> int:
    comparisons = authors_functions(compare, "compare")
    return sum(Part(part, comparisons.get(part["function"])).check(work) for part in parts)


def print_total(right: int, count: int) -> None:
    print(f"Parts passed: {right} of {count}. The hidden tests go further.")


def check_notebook(data: Data, names: Dict[str, Any]) -> None:
    """For the functions that a running notebook has defined."""
    student = type(sys)("notebook")
    vars(student).update(names)
    right = count_right(Work(student, data["calls"]), data["parts"], data["compare"])
    print_total(right, len(data["parts"]))
