"""Examines an exception for signs of which kind of argument the code was written for.

../../python_array_kinds.cpp chooses among the readings by them. They come from the code's
instructions and values, and never from the exception's words.
"""

from __future__ import annotations

import sys
from types import CodeType, FrameType, FunctionType, ModuleType, TracebackType

from . import candidates, failures, packages

TYPE_CHECKING = False
if TYPE_CHECKING:
    import dis
    from typing import Any, Iterator

# In the order of Raised::Cause and of ArrayKind, in ../../raised.hpp.
UNKNOWN, ARGUMENT_TYPE, OWN_MISTAKE = range(3)
LISTS, ARRAYS, TENSORS = range(3)

LIBRARY_KINDS = {"numpy": ARRAYS, "scipy": ARRAYS, "sklearn": ARRAYS, "torch": TENSORS}
# What arrays and tensors both have, and lists lack. It is listed because NumPy may not be loaded.
ARRAY_ATTRIBUTES = frozenset("""T all any argmax argmin argsort clip cumsum dot dtype flatten item
    max mean min ndim prod ravel reshape shape size squeeze std sum swapaxes tolist transpose
    var""".split())
KEYWORD_KINDS = {"axis": ARRAYS, "keepdims": ARRAYS, "dim": TENSORS, "keepdim": TENSORS}
TRUTH_TESTS = ("IF_TRUE", "IF_FALSE", "_OR_POP", "UNARY_NOT", "TO_BOOL")
# PyTorch's functions that make a tensor from another kind of argument.
TAKEN_BY = {"from_numpy": ARRAYS, "tensor": LISTS, "as_tensor": LISTS, "Tensor": LISTS,
            "FloatTensor": LISTS, "DoubleTensor": LISTS}


def instructions_of(code: CodeType) -> list[dis.Instruction]:
    import dis

    return [one for one in dis.get_instructions(code) if one.opname != "PUSH_NULL"]


def kind_of_library(name: str, scope: dict[str, Any]) -> int | None:
    """By the package that a global name comes from, or would come from if it were installed."""
    value = scope.get(name)
    if isinstance(value, ModuleType):
        home = value.__name__
    elif value is None:
        home = packages.lost_names.get(name, "")
    else:
        home = getattr(value, "__module__", None) or type(value).__module__
    return LIBRARY_KINDS.get(str(home).partition(".")[0])


def is_of_tensors_alone(attribute: str) -> bool:
    tensor = getattr(sys.modules.get("torch"), "Tensor", None)
    others = (getattr(sys.modules.get("numpy"), "ndarray", None), list, float, dict, set, str)
    return hasattr(tensor, attribute) and not any(hasattr(one, attribute) for one in others)


def reachable_code(start: CodeType, scope: dict[str, Any]) -> Iterator[CodeType]:
    """It, and the student's functions and methods that it may call."""
    functions = {name: [value] for name, value in scope.items()}
    for value in scope.values():
        if isinstance(value, type) and value.__module__ == scope.get("__name__"):
            for method in candidates.methods_of(value):
                functions.setdefault(method.name, []).append(method.function)
    found = [start]
    for code in found:
        yield code
        called = [candidates.code_of(one) for name in code.co_names
                  for one in functions.get(name, ()) if isinstance(one, FunctionType)]
        for inner in (*code.co_consts, *called):
            if (isinstance(inner, CodeType) and inner not in found
                    and failures.is_students(inner.co_filename)):
                found.append(inner)


class Vocabulary:
    """What a function's code says of the values that it works on."""

    def __init__(self, frame: FrameType) -> None:
        self.kinds: set[int | None] = set()
        self.demands: int | None = None  # the kind that it takes an argument itself to be
        self.treats_as_array = False
        self.multiplies_matrices = False
        self.loops = False
        arguments = [name for name in parameters_of(frame.f_code)
                     if type(frame.f_locals.get(name)).__name__ in ("list", "ndarray", "Tensor")]
        for code in reachable_code(frame.f_code, frame.f_globals):
            steps = instructions_of(code)
            for before, step in zip([steps[0], *steps], steps):
                self.read(before, step, frame.f_globals)
                if code is frame.f_code:
                    self.read_demand(before, step, arguments)
            for constant in code.co_consts:
                if type(constant) is tuple:
                    self.kinds.update(KEYWORD_KINDS.get(word) for word in constant
                                      if type(word) is str)

    def read_demand(self, before: dis.Instruction, step: dis.Instruction,
                    arguments: list[str]) -> None:
        if before.argval in tuple(TAKEN_BY) and step.argval in arguments:
            self.demands = TAKEN_BY[before.argval]
        elif before.opname.startswith(("LOAD_FAST", "LOAD_DEREF")) and before.argval in arguments:
            # As in `if not x` and `isinstance(x, list)`.
            if step.opname.endswith(TRUTH_TESTS) or step.argval == "list":
                self.demands = LISTS

    def read(self, before: dis.Instruction, step: dis.Instruction, scope: dict[str, Any]) -> None:
        if step.opname == "LOAD_GLOBAL":
            self.kinds.add(kind_of_library(step.argval, scope))
        elif step.opname == "IMPORT_NAME":
            self.kinds.add(LIBRARY_KINDS.get(step.argval.partition(".")[0]))
        elif step.opname in ("LOAD_ATTR", "LOAD_METHOD"):
            if before.opname != "LOAD_GLOBAL" and before.argval != "self":
                self.treats_as_array |= step.argval in ARRAY_ATTRIBUTES
                self.kinds.add(TENSORS if is_of_tensors_alone(step.argval) else None)
        elif step.opname == "FOR_ITER":
            self.loops = True
        elif step.opname == "BINARY_MATRIX_MULTIPLY" or step.argrepr == "@":
            self.multiplies_matrices = True
        elif step.opname == "BINARY_SUBSCR" or step.argrepr == "[]":
            self.treats_as_array |= before.opname == "BUILD_TUPLE" or type(before.argval) is tuple


def parameters_of(code: CodeType) -> tuple[str, ...]:
    return code.co_varnames[:code.co_argcount + code.co_kwonlyargcount]


def likely_kinds(frame: FrameType) -> list[int]:
    """The kinds of argument that its function could be written for, the likeliest first."""
    words = Vocabulary(frame)
    kinds = kinds_by_vocabulary(words, frame.f_globals)
    return kinds if words.demands is None else list(dict.fromkeys([words.demands, *kinds]))


def kinds_by_vocabulary(words: Vocabulary, scope: dict[str, Any]) -> list[int]:
    if TENSORS in words.kinds:
        return [TENSORS, ARRAYS, LISTS]
    imported = {kind_of_library(name, scope) for name, value in scope.items()
                if isinstance(value, ModuleType)} | set(
                    map(LIBRARY_KINDS.get, packages.lost_names.values()))
    if ARRAYS in words.kinds or words.treats_as_array or (
            words.multiplies_matrices and not words.loops):
        if TENSORS not in imported:
            return [ARRAYS, LISTS]
        return [ARRAYS, TENSORS, LISTS] if ARRAYS in imported else [TENSORS, ARRAYS, LISTS]
    # Code that has no loop may do its arithmetic on whole arrays, without a word that shows it.
    return [LISTS] if words.loops and not words.multiplies_matrices else [LISTS, ARRAYS, TENSORS]


def cause_of(error: BaseException, entry: TracebackType) -> int:
    frame = entry.tb_frame
    step = [one for one in instructions_of(frame.f_code) if one.offset <= entry.tb_lasti][-1]
    if isinstance(error, AttributeError) and step.opname in ("LOAD_ATTR", "LOAD_METHOD"):
        name = step.argval
        array = getattr(sys.modules.get("numpy"), "ndarray", None)
        has_it = (name in ARRAY_ATTRIBUTES or hasattr(list, name) or hasattr(array, name)
                  or is_of_tensors_alone(name))
        is_of_module = isinstance(getattr(error, "obj", None), ModuleType)
        return ARGUMENT_TYPE if has_it and not is_of_module else UNKNOWN
    if isinstance(error, TypeError):
        words = failures.words_of(failures.line_text(frame.f_code.co_filename,
                                                     entry.tb_lineno or 0))
        types = {type(frame.f_locals[word]).__name__ for word in words if word in frame.f_locals}
        with_torch = "Tensor" in types or any(
            kind_of_library(word, frame.f_globals) == TENSORS for word in words)
        return ARGUMENT_TYPE if "list" in types or ("ndarray" in types and with_torch) else UNKNOWN
    # The operator suited its operands' types, so it was their values or shapes that were wrong.
    return OWN_MISTAKE if step.opname.startswith(("BINARY_", "INPLACE_")) else UNKNOWN


def signs(error: BaseException, is_own_mistake: bool) -> str:
    """The line that opens a `raised` reply, as ../../raised.hpp describes it."""
    entries = failures.students_entries(error)
    if not entries:
        return ""
    cause = OWN_MISTAKE if is_own_mistake else cause_of(error, entries[-1])
    # A decorator's wrapper takes *arguments, and says nothing of them.
    frame = next((one.tb_frame for one in entries if parameters_of(one.tb_frame.f_code)),
                 entries[0].tb_frame)
    kinds = likely_kinds(frame)
    numbers = [cause, len(kinds), *kinds, *(one.tb_lasti for one in entries[:20])]
    return "\0" + " ".join(map(str, numbers)) + "\n"
