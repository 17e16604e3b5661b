"""Reads off a statement's code and tree which global names it uses, and in what way."""

from __future__ import annotations

import _ast
import sys
from opcode import opmap

from .source import nodes_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Iterator

FUNCTIONS = (_ast.FunctionDef, _ast.AsyncFunctionDef)
LOAD_GLOBAL, EXTENDED_ARG = opmap["LOAD_GLOBAL"], opmap["EXTENDED_ARG"]
LOADS = (LOAD_GLOBAL, opmap["LOAD_NAME"])
GLOBAL_STORES = (opmap["STORE_GLOBAL"], opmap["DELETE_GLOBAL"])
STORES = (*GLOBAL_STORES, opmap["STORE_NAME"], opmap["DELETE_NAME"])
GLOBAL_SHIFT = 1 if sys.version_info >= (3, 11) else 0


def names_by(code: CodeType, operations: tuple[int, ...]) -> set[str]:
    """The names in these instructions. Unlike `co_names`, they leave attributes out."""
    names, high = set(), 0
    for operation, low in zip(code.co_code[::2], code.co_code[1::2]):
        if operation in operations:
            shift = GLOBAL_SHIFT if operation == LOAD_GLOBAL else 0
            names.add(code.co_names[(high | low) >> shift])
        high = (high | low) << 8 if operation == EXTENDED_ARG else 0
    return names


def inner_code(code: CodeType) -> Iterator[CodeType]:
    for constant in code.co_consts:
        if type(constant) is type(code):
            yield constant
            yield from inner_code(constant)


def words_in(code: CodeType) -> set[str]:
    """Every name, attribute and string in the code."""
    return {word for one in (code, *inner_code(code)) for word in one.co_names + one.co_consts
            if type(word) is str}


def statements_in(tree: _ast.AST, enters_functions: bool) -> Iterator[_ast.AST]:
    yield tree
    if enters_functions or not isinstance(tree, FUNCTIONS):
        for field in ("body", "orelse", "finalbody", "handlers", "cases"):
            for inner in getattr(tree, field, ()):
                yield from statements_in(inner, enters_functions)


def root_of(tree: _ast.AST) -> str:
    """The `a` of `a.b[0].c()`."""
    while isinstance(tree, (_ast.Attribute, _ast.Subscript, _ast.Call)):
        tree = tree.func if isinstance(tree, _ast.Call) else tree.value
    return tree.id if isinstance(tree, _ast.Name) else ""


def stored_roots(tree: _ast.AST) -> Iterator[str]:
    """The `a` of `a[0] = 1` and of `a.b += 1`."""
    targets = [*getattr(tree, "targets", ()), getattr(tree, "target", None)]
    for target in targets:
        targets += getattr(target, "elts", ())
        if isinstance(target, (_ast.Attribute, _ast.Subscript)):
            yield root_of(target)


def handled_roots(tree: _ast.AST) -> set[str]:
    """The names whose methods it calls, or whose values it gives another name or writes into."""
    handled: list[_ast.AST] = []
    for node in nodes_of(tree, FUNCTIONS):
        if isinstance(node, _ast.Call):
            handled += [node.func, *(one.value for one in node.keywords if one.arg == "out")]
        elif isinstance(node, (_ast.For, _ast.comprehension)):
            handled += nodes_of(node.iter)
        elif isinstance(node, _ast.Assign):
            handled += nodes_of(node.value, (_ast.Call, _ast.BinOp))
    return set(map(root_of, handled))
