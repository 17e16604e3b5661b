"""Runs a file's statements one by one, stepping over those that fail, prompt or take too long.

So demo code costs nothing, while everything else that the file does still counts.
"""

from __future__ import annotations

import _ast
import os
import sys

from . import channel, failures, packages
from .own_functions import OwnFunctions, is_placeholder
from .patience import Abandoned, Patience
from .source import names_in, nodes_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

    from .source import Statement

MOST_FAILURES_TOLD = 3
PROGRESS_BYTES = 256

GUARD_REMARK = ('The block under `if __name__ == "__main__":` is not run when the file is loaded '
                "for its function.")
DEFINITIONS = (_ast.FunctionDef, _ast.ClassDef, _ast.Import, _ast.ImportFrom)
# Code reads its input by one of the first names, or by calling one of the second with 0.
INPUT_NAMES = frozenset(["input", "stdin", "__stdin__", "fileinput"])
DESCRIPTOR_NAMES = frozenset(["open", "fdopen", "read", "FileIO"])


def is_guard(tree: _ast.stmt) -> bool:
    if not isinstance(tree, _ast.If) or not isinstance(tree.test, _ast.Compare):
        return False
    sides = [tree.test.left, *tree.test.comparators]
    return any(isinstance(side, _ast.Name) and side.id == "__name__" for side in sides)


class Loader:
    """Runs statements in a scope, and remembers what became of those that did not finish."""

    def __init__(self, scope: dict[str, Any]) -> None:
        self.scope = scope
        self.notes: list[str] = []
        self.failed: list[tuple[Statement, BaseException]] = []
        self.guarded_names: set[str] = set()

    def run(self, statement: Statement) -> None:
        try:
            statement.run(self.scope)
        except BaseException as error:
            sys.settrace(None)
            self.failed.append((statement, error))
            if package := packages.behind(error):
                packages.lose(statement.binds, package)

    def package_for(self, name: str) -> str | None:
        """The missing package that kept this name from being defined, if one did."""
        return packages.lost_names.get(name)

    def failure(self, error: BaseException) -> tuple[int, str]:
        """The kind and text of the reply for an exception that ends a call or a program."""
        text = failures.describe(error)
        if package := packages.behind(error):
            return channel.MISSING_PACKAGE, f"{package}\n{text}"
        if name := failures.undefined_name(error):
            text += self.why_undefined(name)
        return channel.OUT_OF_MEMORY if isinstance(error, MemoryError) else channel.RAISED, text

    def failure_reply(self, error: BaseException) -> bytes:
        return channel.text_reply(*self.failure(error))

    def why_undefined(self, name: str) -> str:
        if name in self.guarded_names:
            return GUARD_REMARK
        return next((describe_failure(statement, error) for statement, error in self.failed
                     if name in statement.binds), "")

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

    def __init__(self, scope: dict[str, Any], wanted: list[str], patience: Patience) -> None:
        super().__init__(scope)
        self.own = OwnFunctions(scope, wanted)
        self.patience = patience

    def load(self, statements: list[Statement], skipped: set[int],
             announce: Callable[[int], object]) -> None:
        """Announces each statement's index before it runs."""
        with self.patience:
            for index, statement in enumerate(statements):
                if is_guard(statement.tree) and self.scope["__name__"] != "__main__":
                    self.guarded_names.update(statement.binds)
                if index in skipped:
                    self.failed.append((statement, Abandoned("crashed or passed a limit")))
                elif self.own.is_stub_over_function(statement.tree):
                    self.notes.append(f"The empty definition at {statement.place} was left out, "
                                      "in favour of the one before it.")
                else:
                    announce(index)
                    self.patience.watch(lambda: self.run(statement))
                    self.own.look_after(statement)


class Progress:
    """If the process dies while loading, this fact tells the judge which statement to skip."""

    def __init__(self) -> None:
        self.offset: int | None = os.lseek(channel.REPLIES, 0, os.SEEK_CUR)
        os.write(channel.REPLIES, self.fact(""))

    def announce(self, place: object) -> None:
        if self.offset is not None:
            os.pwrite(channel.REPLIES, self.fact(place), self.offset)

    @staticmethod
    def fact(place: object) -> bytes:
        """All are of one length, so that each can overwrite the last."""
        text = f"statement {place}".encode()
        return channel.bytes_reply(channel.FACT, text.ljust(PROGRESS_BYTES)[:PROGRESS_BYTES])


def has_more_than_definitions(statements: list[Statement]) -> bool:
    return not all(isinstance(one.tree, DEFINITIONS) or is_placeholder(one.tree)
                   for one in statements)


def may_read_input(statement: Statement) -> bool:
    names = names_in(statement.code)
    if names.isdisjoint(DESCRIPTOR_NAMES) or not names.isdisjoint(INPUT_NAMES):
        return not names.isdisjoint(INPUT_NAMES)
    return any(getattr(call.func, "id", getattr(call.func, "attr", "")) in DESCRIPTOR_NAMES
               and any(getattr(one, "value", None) in (0, "/dev/stdin") for one in call.args[:1])
               for call in nodes_of(statement.tree) if isinstance(call, _ast.Call))
