"""Loads a homework and calls its parts. The hand-out's checker uses this too, with no judge.

The plan is a dict:
    module     the module's dotted name, or "" if the work is one file
    path       its file, from the root
    parts      for each, its `function` and the list `forbid`
    style      "lists", "arrays", "tensors", or "" if the exercise does not say
    single     whether floats are float32
    calls      the path of calls.py, or ""
    authors    whether the work is the author's, whose functions may simply be a library's
    changes    the path of a file to run in the module after loading, or ""
    unwatched  the files that `forbid` does not bind
    seconds    how long the statements may take before slow ones are skipped
    skipped    statements to leave out, as `announce` named them
"""

from __future__ import annotations

import os
import sys
from importlib import import_module

from . import arguments, failures, forbidding, loading, modules, needs
from .source import Source, read_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any, Callable


def compile_authors(path: str) -> CodeType:
    """calls.py or compare.py, which are run as they are."""
    return compile(read_text(path), os.path.abspath(path), "exec", dont_inherit=True)


def run_authors(code: CodeType, name: str) -> dict[str, Any]:
    module = sys.modules[name] = type(sys)(name)
    exec(code, vars(module))
    return vars(module)


def authors_function(scope: dict[str, Any], name: str) -> Callable[..., Any] | None:
    """What the file has only imported, such as SciPy's `softmax`, is no function for that part."""
    function = scope.get(name)
    is_own = callable(function) and getattr(function, "__module__", None) in (
        scope.get("__name__", ""), "functools")
    return function if is_own else None


def spellings(name: str) -> list[str]:
    snake = "".join("_" + letter.lower() if letter.isupper() else letter for letter in name)
    first, *rest = name.split("_")
    return [name, first + "".join(word.capitalize() for word in rest), snake]


class Homework:
    def __init__(self, plan: dict[str, Any],
                 announce: Callable[[str], None] = lambda place: None) -> None:
        """The root of the work is the current folder."""
        self.plan = plan
        failures.own_folder = os.getcwd() + "/"
        self.tree = modules.Tree(os.getcwd(), plan, announce)
        self.guard = self.tree.guard
        self.calls: dict[str, Any] = {}
        self.student: Any = None
        self.numpy_errors: dict[str, str] | None = None

    def load(self) -> None:
        """Raises if the module is not Python, or if the author's own files fail."""
        plan = self.plan
        if plan["style"] == "tensors":
            arguments.set_default_dtype(plan["single"])
        calls = compile_authors(plan["calls"]) if plan["calls"] else None
        changes = Source(os.path.abspath(plan["changes"])).statements() if plan["changes"] else []
        wanted = {one for part in plan["parts"] for one in spellings(part["function"])}
        wanted.update(*(needs.words_in(one.code) for one in changes))
        self.tree.wanted = wanted
        self.tree.mentioned = needs.words_in(calls) if calls else set()
        self.student = import_module(self.tree.main_name)
        self.main = self.tree.modules[self.tree.main_name]
        for statement in changes:
            (modules.watched(statement) if self.guard else statement).run(self.main.scope)
        if calls:
            self.calls = run_authors(calls, "calls")
        if numpy := sys.modules.get("numpy"):
            self.numpy_errors = numpy.geterr()

    def choose(self, index: int, style: str, single: bool) -> Callable[..., Any]:
        """The function that answers this part. Raises modules.Undefined."""
        part = self.plan["parts"][index]
        self.reset_libraries(style, single)
        if self.guard:
            self.guard.forbid(part["forbid"])
        student = StudentModule(self)
        if call := self.calls and authors_function(self.calls, part["function"]):
            return lambda *values: call(student, *values)
        name = next((one for one in spellings(part["function"]) if one in self.main.scope),
                    part["function"])
        function: Callable[..., Any] = getattr(student, name)
        if not callable(function):
            raise modules.Undefined(f"{name} is no function once {self.main.title} has been run: "
                                    "is the name used again further down?")
        return function

    def reset_libraries(self, style: str, single: bool) -> None:
        """Undoes the settings that an earlier part may have left behind."""
        if style == "tensors":
            arguments.set_default_dtype(single)
        if torch := sys.modules.get("torch"):
            torch.set_grad_enabled(True)
        if self.numpy_errors:
            sys.modules["numpy"].seterr(**self.numpy_errors)

    def call(self, function: Callable[..., Any], values: list[Any],
             convert: Callable[[Any], Any]) -> Any:
        """Gives the converted result, since a generator's code runs only as it is converted.
        Raises forbidding.Forbidden, with the entry's place and a sentence, whatever else the
        function went on to do."""
        guard = self.guard
        if not guard:
            return convert(function(*values))
        guard.is_watching, guard.caught = True, None
        try:
            return convert(function(*values))
        finally:
            guard.is_watching = False
            if guard.caught:
                raise forbidding.Forbidden(*guard.caught)

    def failure(self, error: BaseException) -> tuple[int, str]:
        """The kind of reply for an exception, and its text."""
        return (self.tree.module_behind(error) or loading.Loader({})).failure(error)

    def notes(self) -> list[str]:
        return [note for module in self.tree.modules.values() for note in module.all_notes()]


class StudentModule:
    """The student's module, in which a library's function cannot pass for the student's own."""

    def __init__(self, work: Homework) -> None:
        vars(self)["_work"] = work

    def __getattr__(self, name: str) -> Any:
        work: Homework = self._work
        value = getattr(work.student, name)
        if (name in work.tree.graded and name not in work.main.own.functions and callable(value)
                and getattr(value, "__module__", None) not in work.tree.own_names
                and not work.plan["authors"]):
            raise modules.Undefined(f"{work.main.title} defines no {name}. The one that it imports "
                                    "is a library's, so it does not count.")
        return work.guard.tripwire(value) if work.guard else value

    def __setattr__(self, name: str, value: object) -> None:
        setattr(self._work.student, name, value)
