"""Finds which of a file's top-level statements its functions depend on.

A notebook loads data, trains and plots between its definitions. None of that is run unless a
graded function reads a global name that it sets or changes. In doubt, a statement is run.
"""

from __future__ import annotations

import _ast
import builtins

from .source import DEFINITIONS
from .uses import (GLOBAL_STORES, LOADS, STORES, handled_roots, inner_code, names_by, root_of,
                   statements_in, stored_roots)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterable

    from .source import Statement

IMPORTS = (_ast.Import, _ast.ImportFrom)
LOOPS = (_ast.For, _ast.While)
# Code that uses one of these may read any global name.
DYNAMIC_NAMES = frozenset(["globals", "eval", "exec"])
# What is done to these can decide whether a later import works.
INTERPRETER_MODULES = ("sys", "os", "warnings")
DRAWING_PACKAGES = ("matplotlib", "seaborn", "pylab")


class Needs:
    def __init__(self, statements: list[Statement]) -> None:
        self.statements = statements
        self.needed: set[int] = set()
        self.binders: dict[str, list[int]] = {}
        self.definitions: dict[str, list[int]] = {}
        self.imported: dict[str, str] = {}  # a name, and the package that it comes from
        self.star_imports = []
        self.settings: dict[str, list[int]] = {}  # statements, by the package that they set up
        for index, statement in enumerate(statements):
            for name in names_by(statement.code, STORES):
                self.binders.setdefault(name, []).append(index)
            if isinstance(statement.tree, DEFINITIONS):
                self.definitions.setdefault(statement.tree.name, []).append(index)
                continue
            for tree in statements_in(statement.tree, False):
                for alias in tree.names if isinstance(tree, IMPORTS) else ():
                    package = (getattr(tree, "module", None) or alias.name).partition(".")[0]
                    self.imported[alias.asname or alias.name.partition(".")[0]] = package
                    self.star_imports += [index] * (alias.name == "*")
                    if tree is not statement.tree:
                        self.settings.setdefault(package, []).append(index)
        self.reads: dict[int, tuple[set[str], set[str]]] = {}
        self.horizons: dict[str, int] = {}  # see `need`
        self.changers: dict[str, list[int]] = {}  # by the name whose value they may change
        self.graded: set[str] = set()  # the definitions that grading may call

    def start_from(self, names: Iterable[str]) -> None:
        """Marks what these names need, once the whole file has been run."""
        names = list(names)
        self.graded = self.with_callees(names)
        for index in range(len(self.statements)):
            self.record_changes(index)
        for index in self.star_imports:
            self.need_statement(index, index)
        self.add([*names, *(name for name, package in self.imported.items()
                            if package in INTERPRETER_MODULES)])

    def add(self, names: Iterable[str]) -> None:
        for name in names:
            self.need(name, len(self.statements))

    def add_quick(self) -> None:
        """Marks the quickly made data of the other functions, which may be reached in ways that
        cannot be seen here: through a registry, say, or from another module."""
        read = {name for indices in self.definitions.values() for index in indices
                if index not in self.needed for name in self.all_reads(index)}
        self.add(name for name in sorted(read - set(self.definitions) - set(self.imported))
                 if self.is_quickly_made(name, set()))

    def need(self, name: str, horizon: int) -> None:
        """The name must have the value that the statements before `horizon` give it."""
        if self.horizons.get(name, -1) >= horizon:
            return
        self.horizons[name] = horizon
        if name in DYNAMIC_NAMES and name not in self.binders:
            self.add(self.binders)
        settings = [index for index in self.settings.get(self.imported.get(name, ""), ())
                    if self.is_quick(index, set())]
        for index in self.binders.get(name, []) + self.changers_of(name, set()) + settings:
            if index < horizon:
                self.need_statement(index, horizon)

    def changers_of(self, name: str, seen: set[str]) -> list[int]:
        """Beside the sure ones, those that handle its value and call none of the file's functions.
        What they bind may be another name for the same data."""
        found = list(self.changers.get(name, ()))
        if name in seen or name in self.definitions or name in self.imported:
            return found
        seen.add(name)
        for index, statement in enumerate(() if self.is_constant(name) else self.statements):
            if isinstance(statement.tree, DEFINITIONS) or name not in self.all_reads(index):
                continue
            if name in handled_roots(statement.tree) and not self.uses_definitions(index, set()):
                found.append(index)
                for other in names_by(statement.code, STORES):
                    found += [one for one in self.changers_of(other, seen)
                              if not self.uses_definitions(one, set())]
        return found

    def uses_definitions(self, index: int, seen: set[int]) -> bool:
        """Whether it, or a statement that gives it its data, uses the file's own functions."""
        seen.add(index)
        names = self.all_reads(index)
        # What is needed anyway costs nothing more.
        makers = [one for name in names - set(self.horizons)
                  for one in self.binders.get(name, []) + self.changers.get(name, [])]
        return not names.isdisjoint(self.definitions) or any(
            one < index and one not in seen and self.uses_definitions(one, seen) for one in makers)

    def need_statement(self, index: int, horizon: int) -> None:
        self.needed.add(index)
        now, later = self.reads_of(index)
        for name in now:
            # A function or class that is used now may be kept, and called at any later time.
            self.need(name, horizon if name in self.definitions else index)
        for name in later:
            self.need(name, horizon)

    def reads_of(self, index: int) -> tuple[set[str], set[str]]:
        """The global names that a statement reads itself, and those that its functions read."""
        if index not in self.reads:
            code = self.statements[index].code
            inner = (names_by(one, LOADS) for one in inner_code(code))
            self.reads[index] = names_by(code, LOADS), set().union(*inner)
        return self.reads[index]

    def all_reads(self, index: int) -> set[str]:
        now, later = self.reads_of(index)
        return now | later

    def with_callees(self, names: Iterable[str]) -> set[str]:
        """The file's functions and classes among these names, and all that those use."""
        found, waiting = set(), list(names)
        for name in waiting:
            if name in self.definitions and name not in found:
                found.add(name)
                for index in self.definitions[name]:
                    waiting += self.all_reads(index)
        return found

    def is_quick(self, index: int, seen: set[int]) -> bool:
        """Whether it, and all that it needs, has no loop and changes no data in place."""
        if index in seen:
            return True
        seen.add(index)
        trees = statements_in(self.statements[index].tree, True)
        return not any(isinstance(tree, LOOPS) for tree in trees) and all(
            self.is_quickly_made(name, seen) for name in self.all_reads(index))

    def is_quickly_made(self, name: str, seen: set[int]) -> bool:
        return name in self.imported or name not in self.changers and all(
            self.is_quick(binder, seen) for binder in self.binders.get(name, ()))

    def record_changes(self, index: int) -> None:
        """Notes which names a statement may change without assigning to them."""
        tree = self.statements[index].tree
        if isinstance(tree, IMPORTS) or isinstance(tree, DEFINITIONS) and not tree.decorator_list:
            return
        used = self.reads_of(index)[0]
        # A decorator may register the definition with whatever it names.
        stored, touched = (set(), {*used}) if isinstance(tree, DEFINITIONS) else self.changes(tree)
        # A graded function that keeps a cache does not need the demo calls that filled it.
        for name in self.with_callees(used) - self.graded:
            for binder in self.definitions[name]:
                stored_there, touched_there = self.changes(self.statements[binder].tree, True)
                stored |= stored_there & self.reads_of(binder)[1]
                touched |= touched_there & self.reads_of(binder)[1]
                for code in inner_code(self.statements[binder].code):
                    stored |= names_by(code, GLOBAL_STORES)
        for name in stored | {name for name in touched if not self.is_constant(name)}:
            if name in stored or name not in self.imported and not self.function_named(name):
                self.changers.setdefault(name, []).append(index)
            elif self.imported.get(name, DRAWING_PACKAGES[0]) not in DRAWING_PACKAGES:
                # Such as `np.random.seed(0)`. It is not worth a training run to get its arguments.
                self.settings.setdefault(self.imported[name], []).append(index)

    def changes(self, statement: _ast.AST, enters: bool = False) -> tuple[set[str], set[str]]:
        """The names that it stores into, and those that its calls may change."""
        stored: set[str] = set()
        touched: set[str] = set()
        for tree in statements_in(statement, enters):
            stored.update(stored_roots(tree))
            # A call whose value is dropped is made for its effect.
            if isinstance(tree, _ast.Expr) and isinstance(call := tree.value, _ast.Call):
                touched.add(root_of(call))
                places = self.changed_places(call)
                touched.update(root_of(given) for place, given in enumerate(call.args)
                               if place in places and not isinstance(given, _ast.Call))
        return stored, touched

    def changed_places(self, call: _ast.Call) -> list[int]:
        """Which arguments a call may change. A library changes its first, if any."""
        name = call.func.id if isinstance(call.func, _ast.Name) else ""
        if function := self.function_named(name):
            stored = {root for tree in statements_in(function, True) for root in stored_roots(tree)}
            stored |= {root_of(tree.value) for tree in statements_in(function, True)
                       if isinstance(tree, _ast.Expr)}
            return [place for place, one in enumerate(function.args.args) if one.arg in stored]
        return [] if name != "setattr" and hasattr(builtins, name) else [0]

    def is_constant(self, name: str) -> bool:
        """Whether it is only ever given a literal number or string, which no call can change."""
        trees = [self.statements[index].tree for index in self.binders.get(name, ())]
        return all(isinstance(getattr(tree, "value", None), _ast.Constant) for tree in trees)

    def function_named(self, name: str) -> _ast.FunctionDef | None:
        indices = self.definitions.get(name)
        tree = self.statements[indices[-1]].tree if indices else None
        return tree if isinstance(tree, _ast.FunctionDef) else None
