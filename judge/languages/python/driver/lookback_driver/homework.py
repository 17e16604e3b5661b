"""Loads a homework and calls its parts. The hand-out's checker uses this too, with no judge.

The plan is a dict:
    module     the module's dotted name, or "" if the work is one file
    path       its file, from the root
    parts      for each, its `function` and the list `forbid`
    kind       "lists", "numpy", "torch", or "" if the exercise does not say
    single     whether floats are float32
    calls      the path of calls.py, or ""
    authors    whether the work is the author's, whose functions may simply be a library's
    reference  if true, `forbid` does not bind it, and the course's files are checked for slips
    changes    the path of a file to run in the module after loading, or ""
    unwatched  the files that `forbid` does not bind
    seconds    how long the statements may take before slow ones are skipped
    skipped    statements to leave out, as `announce` named them
"""

from __future__ import annotations

import _ast
import _signal  # type: ignore[import]
import os
import sys
from importlib import import_module
from types import MethodType

from . import arguments, channel, failures, forbidding, loading, modules, uses
from .candidates import Candidate
from .source import Source, read_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable


class Slip(Exception):
    """A mistake in the author's files. Its message names the place."""


class AuthorsFile(loading.Loader):
    """calls.py or compare.py. Raises SyntaxError."""

    def __init__(self, path: str, name: str) -> None:
        module = sys.modules[name] = type(sys)(name)
        super().__init__(vars(module))
        source = Source(os.path.abspath(path))
        del failures.texts[source.path]  # so that a place in it is given with the file's name
        self.statements = source.statements()

    def load(self, is_strict: bool) -> None:
        """An import of the student's files may fail, which costs only the parts that use it."""
        for statement in self.statements:
            self.run(statement)
            if self.failed and is_strict:
                raise Slip(failures.describe(self.failed[0][1]))

    def function(self, name: str) -> Callable[..., Any] | None:
        """What the file has only imported, such as SciPy's `softmax`, is not for that part."""
        is_defined = any(name in one.code.co_names and name in one.binds
                         and not isinstance(one.binds[name], _ast.alias) for one in self.statements)
        return self.scope.get(name) if is_defined else None

    def check_parameters(self, name: str, wanted: list[str]) -> None:
        candidate = Candidate(name, self.function(name))
        if (code := candidate.code) and not candidate.takes(len(wanted)):
            raise Slip(f"{failures.place(code.co_filename, code.co_firstlineno)}: {name} must take "
                       f"({', '.join(wanted)})")


def spellings(name: str) -> list[str]:
    snake = "".join("_" + letter.lower() if letter.isupper() else letter for letter in name)
    first, *rest = name.split("_")
    return [name, first + "".join(word.capitalize() for word in rest), snake]


class Settings:
    """What one part may leave changed for the next, as it was after loading."""

    def __init__(self) -> None:
        self.folder, self.depth = os.getcwd(), sys.getrecursionlimit()
        self.streams = sys.stdout, sys.stderr
        self.numpy, self.torch = sys.modules.get("numpy"), sys.modules.get("torch")
        self.numpy_errors = self.numpy.geterr() if self.numpy else {}
        self.dtype = self.torch.get_default_dtype() if self.torch else None
        self.warnings = list(getattr(sys.modules.get("warnings"), "filters", ()))

    def restore(self) -> None:
        os.chdir(self.folder)
        sys.setrecursionlimit(self.depth)
        sys.stdout, sys.stderr = self.streams
        _signal.setitimer(_signal.ITIMER_REAL, 0)
        if self.warnings:
            vars(sys.modules["warnings"])["filters"][:] = self.warnings
        if self.numpy:
            self.numpy.seterr(**self.numpy_errors)
        if self.torch:
            self.torch.set_default_dtype(self.dtype)
            self.torch.set_grad_enabled(True)


class Homework:
    def __init__(self, plan: dict[str, Any],
                 announce: Callable[[str], None] = lambda place: None) -> None:
        """The root of the work is the current folder."""
        self.plan = plan
        failures.own_folder = os.getcwd() + "/"
        self.tree = modules.Tree(os.getcwd(), plan, announce)
        self.guard = self.tree.guard
        self.calls: AuthorsFile | None = None
        self.student: Any = None
        self.settings = Settings()

    def load(self) -> None:
        """Raises if the module is not Python, or if the author's own files fail."""
        plan = self.plan
        if plan["kind"] == "torch":
            arguments.set_default_dtype(plan["single"])
        self.calls = calls = AuthorsFile(plan["calls"], "calls") if plan["calls"] else None
        changes = Source(os.path.abspath(plan["changes"])).statements() if plan["changes"] else []
        wanted = {one for part in plan["parts"] for one in spellings(part["function"])}
        wanted.update(*(uses.words_in(one.code) for one in changes))
        self.tree.wanted = wanted
        if calls:
            self.tree.mentioned.update(*(uses.words_in(one.code) for one in calls.statements))
            self.tree.own_names.add("calls")
        self.student = import_module(self.tree.main_name)
        self.main = self.tree.modules[self.tree.main_name]
        for statement in changes:
            (modules.watched(statement) if self.guard else statement).run(self.main.scope)
        if calls:
            calls.load(is_strict=plan["authors"])
        if plan.get("reference"):
            self.check_course()
        self.settings = Settings()

    def check_course(self) -> None:
        """Finds the slips that the reference survives, and that students would pay for."""
        for entry in filter(forbidding.is_misspelt, self.tree.entries):
            raise Slip(f"`forbid` has {entry}, but there is nothing of that name; check its "
                       "spelling")
        for path in self.plan["unwatched"]:
            if path.endswith(".py") and (text := read_text(path)):
                try:
                    compile(text, os.path.abspath(path), "exec", _ast.PyCF_ONLY_AST)
                except SyntaxError as error:
                    raise Slip("a file of given/ is not valid Python:\n"
                               + failures.describe_syntax_error(error)) from None

    def choose(self, index: int, kind: str, single: bool) -> Callable[..., Any]:
        """The function that answers this part. Raises modules.Undefined."""
        part = self.plan["parts"][index]
        self.settings.restore()
        if kind == "torch":
            arguments.set_default_dtype(single)
        if self.guard:
            self.guard.forbid(part["forbid"])
        student = StudentModule(self)
        if self.calls and (call := self.calls.function(part["function"])):
            return MethodType(call, student)
        name = next((one for one in spellings(part["function"]) if one in self.main.scope),
                    part["function"])
        function: Callable[..., Any] = getattr(student, name)
        if not callable(function):
            raise modules.Undefined(f"{name} is no function once {self.main.title} has been run: "
                                    "is the name used again further down?")
        return function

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
        if type(error) is Slip:
            return channel.RAISED, str(error)
        return (self.tree.module_behind(error) or self.calls or loading.Loader({})).failure(error)

    def notes(self) -> list[str]:
        return self.main.all_notes()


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
