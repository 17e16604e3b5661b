"""Follows what a file binds to the wanted names, to tell the student's function from a library's.

A notebook often imports a library's function of the same name to check its own against, or reuses
the name in a demo. Neither replaces the function that the student wrote.
"""

from __future__ import annotations

import _ast
import sys

from . import failures
from .candidates import code_of, folded, is_students
from .source import DEFINITIONS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .source import Statement


def is_placeholder(tree: _ast.stmt) -> bool:
    if isinstance(tree, (_ast.Expr, _ast.Return)):
        value = tree.value
        is_empty_list = isinstance(value, _ast.List) and not value.elts
        return value is None or is_empty_list or isinstance(value, _ast.Constant)
    return isinstance(tree, (_ast.Pass, _ast.Raise))


def is_stub(tree: _ast.AST) -> bool:
    return isinstance(tree, _ast.FunctionDef) and all(map(is_placeholder, tree.body))


def is_from_own_module(tree: _ast.stmt) -> bool:
    module = sys.modules.get(tree.module or "") if isinstance(tree, _ast.ImportFrom) else None
    return failures.is_students(getattr(module, "__file__", None) or "")


class OwnFunctions:
    """`functions` has what the student last gave each wanted name, in any of its spellings.
    `borrowed` are those of its names that stand for a library's function, by the student's choice.
    `stubs` are the titles of functions and methods whose body is still that of the starter code."""

    def __init__(self, scope: dict[str, Any], wanted: list[str]) -> None:
        self.scope = scope
        self.wanted = set(map(folded, wanted))
        self.functions: dict[str, Any] = {}
        self.borrowed: set[str] = set()
        self.stubs: set[str] = set()

    def is_stub_over_function(self, tree: _ast.stmt) -> bool:
        name = getattr(tree, "name", "")
        return name in self.functions and name not in self.borrowed and is_stub(tree)

    def look_after(self, statement: Statement) -> None:
        """Called when a statement has run."""
        tree, names = statement.tree, statement.code.co_names
        if isinstance(tree, _ast.ClassDef):
            self.stubs -= {title for title in self.stubs if title.startswith(f"{tree.name}.")}
            self.stubs.update(f"{tree.name}.{getattr(one, 'name')}"
                              for one in filter(is_stub, tree.body))
        if is_from_own_module(tree):
            names = tuple(self.scope)
        for name in (name for name in names if folded(name) in self.wanted):
            value = self.scope.get(name)
            if callable(value) and value is not self.functions.get(name):
                self.consider(name, value, statement)

    def consider(self, name: str, value: Any, statement: Statement) -> None:
        binding = statement.binds.get(name)
        # A compiled or vectorised function has no code of the student's to be known by.
        wraps_own = isinstance(binding, _ast.Name) and any(
            one in self.functions or is_students(self.scope.get(one))
            for one in statement.code.co_names)
        is_own = (isinstance(binding, DEFINITIONS) or is_students(value) or wraps_own
                  or (is_from_own_module(statement.tree) and code_of(value) is None))
        is_free = name not in self.functions or name in self.borrowed
        if isinstance(binding, _ast.alias):
            is_borrowed = is_free and binding.asname is not None
        else:
            is_borrowed = binding is not None and (is_free or name in self.stubs)
        if is_own or is_borrowed:
            self.functions[name] = value
            (self.borrowed.discard if is_own else self.borrowed.add)(name)
            (self.stubs.add if binding and is_stub(binding) else self.stubs.discard)(name)
