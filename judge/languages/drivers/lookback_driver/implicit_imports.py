"""Supplies the standard modules that sites such as LeetCode import for their users."""

from __future__ import annotations

import _ast
import builtins

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any

    from .source import Statement

# These are supplied along with their contents. Of two with the same name, the earlier counts.
OPENED_MODULES = ("math", "collections", "itertools", "functools", "operator", "heapq", "bisect",
                  "copy", "statistics", "random", "string", "typing")
MODULES = (*OPENED_MODULES, "datetime", "io", "json", "re", "sys")


def names_in(code: CodeType) -> set[str]:
    """Its global names and attributes, and those of the functions inside it."""
    inner = [names_in(constant) for constant in code.co_consts if type(constant) is type(code)]
    return set(code.co_names).union(*inner)


def unimported_names(statements: list[Statement], scope: dict[str, Any]) -> set[str]:
    """The global names that the file uses, but that are not defined and not imported anywhere."""
    used, imported = set(), set()
    nodes: list[object] = [statement.tree for statement in statements]
    for node in nodes:
        if isinstance(node, _ast.Name):
            used.add(node.id)
        elif isinstance(node, _ast.alias):
            imported.add(node.asname or node.name)
        elif isinstance(node, _ast.AST):
            for value in vars(node).values():
                if type(value) is not int:
                    nodes += value if type(value) is list else [value]
    used &= {name for statement in statements for name in names_in(statement.code)}
    return {name for name in used - imported if name not in scope and not hasattr(builtins, name)}


def supply(names: set[str]) -> set[str]:
    """Gives those that it found. As builtins, they never hide a name that the file defines."""
    found = {name: __import__(name) for name in names if name in MODULES}
    for module in map(__import__, OPENED_MODULES):
        public = getattr(module, "__all__", dir(module))
        found.update({name: getattr(module, name) for name in names - set(found) if name in public})
        if len(found) == len(names):
            break
    vars(builtins).update(found)
    return set(found)
