"""Supplies the standard modules that sites such as LeetCode import for their users."""

from __future__ import annotations

import _ast
import builtins

from .intent import ARRAY_ATTRIBUTES
from .source import names_in, nodes_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .source import Statement

# These are supplied along with their contents. Of two with the same name, the earlier counts.
OPENED_MODULES = ("math", "collections", "itertools", "functools", "operator", "heapq", "bisect",
                  "copy", "statistics", "random", "string", "typing")
MODULES = (*OPENED_MODULES, "datetime", "io", "json", "re", "sys")
CONSTANTS = {"e", "inf", "nan", "pi", "tau"}


def unimported_names(statements: list[Statement], scope: dict[str, Any]) -> set[str]:
    """The global names that the file uses, but gives no meaning to anywhere. Those that it uses as
    an array are left out: a forgotten `mean` is the student's own variable, not a function."""
    used: set[str] = set()
    ruled_out: set[str] = set()
    for node in (node for statement in statements for node in nodes_of(statement.tree)):
        if isinstance(node, _ast.Name):
            (used if isinstance(node.ctx, _ast.Load) else ruled_out).add(node.id)
        elif isinstance(node, _ast.alias):
            ruled_out.add(node.asname or node.name)
        elif isinstance(node, _ast.arg):
            ruled_out.add(node.arg)
        elif isinstance(node, _ast.BinOp):
            ruled_out.update({name_of(node.left), name_of(node.right)} - CONSTANTS)
        elif isinstance(node, _ast.Subscript) and name_of(node.value).islower():
            ruled_out.add(name_of(node.value))
        elif isinstance(node, _ast.Attribute) and node.attr in ARRAY_ATTRIBUTES:
            ruled_out.update({name_of(node.value)}.difference(MODULES))
    used &= {name for statement in statements for name in names_in(statement.code)}
    return {name for name in used - ruled_out if name not in scope and not hasattr(builtins, name)}


def name_of(node: _ast.expr) -> str:
    return node.id if isinstance(node, _ast.Name) else ""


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
