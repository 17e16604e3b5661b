"""Runs a file's statements one by one, stepping over those that fail, prompt or take too long.

So demo code costs nothing, while everything else that the file does still counts.
"""

from __future__ import annotations

import _ast
import _signal  # type: ignore[import]
import builtins
import os
import sys
import time

from . import channel, failures
from .candidates import folded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, FrameType
    from typing import Any, NoReturn

    from .source import Statement

# Once loading has used its time, each further statement gets this share of it.
LATE_STATEMENT_SHARE = 0.05
CHECK_PERIOD_SECONDS = 0.01
MOST_FAILURES_TOLD = 3

GUARD_REMARK = ('The block under `if __name__ == "__main__":` is not run when the file is loaded '
                "for its function.")
DEFINITIONS = (_ast.FunctionDef, _ast.ClassDef, _ast.Import, _ast.ImportFrom)
# Code that uses none of these names does not read its standard input.
READING_NAMES = frozenset(["input", "stdin", "__stdin__", "fileinput", "open", "fdopen", "read",
                           "FileIO"])


class Abandoned(BaseException):
    """Leaves a statement. Its message follows the statement's place in a sentence."""


def abandon(frame: FrameType | None, reason: str) -> NoReturn:
    """Raises Abandoned, and again from the student's handler if a bare `except:` catches it."""

    def raise_again(frame: FrameType, event: str, argument: object) -> Any:
        if event == "line":
            raise Abandoned(reason)
        return raise_again

    sys.settrace(lambda frame, event, argument: None)
    while frame:
        if failures.is_students(frame.f_code.co_filename):
            frame.f_trace = raise_again
        frame = frame.f_back
    raise Abandoned(reason)


def is_guard(tree: _ast.stmt) -> bool:
    if not isinstance(tree, _ast.If) or not isinstance(tree.test, _ast.Compare):
        return False
    sides = [tree.test.left, *tree.test.comparators]
    return any(isinstance(side, _ast.Name) and side.id == "__name__" for side in sides)


def is_placeholder(tree: _ast.stmt) -> bool:
    if isinstance(tree, (_ast.Expr, _ast.Return)):
        value = tree.value
        is_empty_list = isinstance(value, _ast.List) and not value.elts
        return value is None or is_empty_list or isinstance(value, _ast.Constant)
    return isinstance(tree, (_ast.Pass, _ast.Raise))


class Loader:
    """Runs statements in a scope, and remembers what became of those that did not finish."""

    def __init__(self, scope: dict[str, Any]) -> None:
        self.scope = scope
        self.notes: list[str] = []
        self.failed: list[tuple[Statement, BaseException]] = []
        self.guarded_names: set[str] = set()
        # Names that would be defined but for a package that the machine lacks; "*" for any.
        self.missing_packages: dict[str, str] = {}

    def run(self, statement: Statement) -> None:
        try:
            exec(statement.code, self.scope)
        except BaseException as error:
            sys.settrace(None)
            self.failed.append((statement, error))
            if package := self.package_behind(error):
                tree = statement.tree
                if isinstance(tree, _ast.ImportFrom) and tree.names[0].name == "*":
                    self.missing_packages["*"] = package
                self.missing_packages.update(dict.fromkeys(statement.code.co_names, package))

    def package_behind(self, error: BaseException) -> str | None:
        if name := failures.undefined_name(error):
            return self.missing_packages.get(name) or self.missing_packages.get("*")
        return failures.missing_package(error)

    def failure_reply(self, error: BaseException) -> bytes:
        """For an exception that ends a call or a program."""
        text = failures.describe(error)
        if package := self.package_behind(error):
            return channel.text_reply(channel.MISSING_PACKAGE, f"{package}\n{text}")
        if name := failures.undefined_name(error):
            if name in self.guarded_names:
                text += GUARD_REMARK
            for statement, earlier in self.failed:
                if name in statement.code.co_names:
                    text += describe_failure(statement, earlier)
                    break
        out_of_memory = isinstance(error, MemoryError)
        return channel.text_reply(channel.OUT_OF_MEMORY if out_of_memory else channel.RAISED, text)

    def failure_notes(self) -> list[str]:
        # A name that is undefined after one failure is usually just its consequence.
        told = self.failed[:1] + [(statement, error) for statement, error in self.failed[1:]
                                  if not failures.undefined_name(error)]
        return [describe_failure(*failure) for failure in told[:MOST_FAILURES_TOLD]]


def describe_failure(statement: Statement, error: BaseException) -> str:
    start = f"While the file was loading, {statement.place}"
    if isinstance(error, Abandoned):
        return f"{start} {error}, so it was skipped."
    if isinstance(error, SystemExit):
        return f"{start} tried to exit, so it was skipped."
    return f"{start} failed and was skipped:\n{failures.describe(error).rstrip()}"


class FunctionLoader(Loader):
    """Loads a file for its function, with nobody there to answer a prompt or to wait."""

    def __init__(self, scope: dict[str, Any], wanted: str, seconds: float) -> None:
        super().__init__(scope)
        self.wanted = folded(wanted)
        self.seconds = seconds
        self.seconds_slept = 0.0
        self.statement_began: float | None = None
        self.real_input, self.real_sleep = input, time.sleep

    def load(self, statements: list[Statement], skipped: set[int]) -> None:
        vars(builtins)["input"], vars(time)["sleep"] = self.input, self.sleep
        _signal.signal(_signal.SIGPROF, self.check_time)
        _signal.setitimer(_signal.ITIMER_PROF, self.seconds, CHECK_PERIOD_SECONDS)
        # If the process dies, this fact tells the judge which statement to skip the next time.
        progress_offset = os.lseek(channel.REPLIES, 0, os.SEEK_CUR)
        os.write(channel.REPLIES, progress_fact(-1))
        for index, statement in enumerate(statements):
            if is_guard(statement.tree) and self.scope["__name__"] != "__main__":
                self.guarded_names.update(statement.code.co_names)
            if index in skipped:
                self.failed.append((statement, Abandoned("crashed or passed a limit")))
            elif self.is_stub_over_function(statement.tree):
                self.notes.append(f"The empty definition at {statement.place} was left out, in "
                                  "favour of the one before it.")
            else:
                os.pwrite(channel.REPLIES, progress_fact(index), progress_offset)
                self.statement_began = time.process_time()
                self.run(statement)
                self.statement_began = None
        _signal.setitimer(_signal.ITIMER_PROF, 0)
        sys.settrace(None)

    def is_stub_over_function(self, tree: _ast.stmt) -> bool:
        return (isinstance(tree, _ast.FunctionDef) and folded(tree.name) == self.wanted
                and callable(self.scope.get(tree.name)) and all(map(is_placeholder, tree.body)))

    def check_time(self, signal: int, frame: FrameType | None) -> None:
        began = self.statement_began
        if began is None or time.process_time() - began < LATE_STATEMENT_SHARE * self.seconds:
            return
        running = frame
        while running and not failures.is_students(running.f_code.co_filename):
            running = running.f_back
        if running:
            abandon(frame, "took too long")

    # The file may keep these two under names of its own, so they work as usual after loading.

    def input(self, prompt: object = "") -> str:
        if self.statement_began is None:
            return self.real_input(prompt)
        abandon(sys._getframe(), "waited for input")

    def sleep(self, seconds: float) -> None:
        if self.statement_began is not None:
            if self.seconds_slept + seconds > self.seconds:
                abandon(sys._getframe(), "slept for too long")
            self.seconds_slept += seconds
        self.real_sleep(seconds)


def progress_fact(index: int) -> bytes:
    """All are of one length, so that each can overwrite the last."""
    return channel.text_reply(channel.FACT, f"statement {index:<9}")


def has_more_than_definitions(statements: list[Statement]) -> bool:
    return not all(isinstance(one.tree, DEFINITIONS) or is_placeholder(one.tree)
                   for one in statements)


def may_read_input(code: CodeType) -> bool:
    return (not READING_NAMES.isdisjoint(code.co_names) or "/dev/stdin" in code.co_consts
            or any(may_read_input(inner) for inner in code.co_consts if type(inner) is type(code)))
