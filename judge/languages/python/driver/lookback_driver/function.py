"""Loads a file, picks one of its functions and answers batches of cases with it."""

from __future__ import annotations

import _ast
import os
import sys

from . import (arguments, candidates, channel, failures, implicit_imports, intent, ipython_shell,
               loading, packages, printing, results, serving)
from .arguments import Signature
from .patience import Patience
from .source import NOT_PYTHON, Source, nodes_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, NoReturn

MOST_BROKEN_CELLS_TOLD = 2
MOST_FUNCTIONS_TOLD = 20


def finish_loading(kind: int, text: str) -> NoReturn:
    channel.reply(kind, text)
    channel.flush_output()
    os._exit(0)


def load(source: Source, wanted: str, seconds: float, skipped: set[int],
         supplies_imports: bool) -> loading.FunctionLoader:
    try:
        statements = source.statements()
    except NOT_PYTHON as error:
        finish_loading(channel.SYNTAX_ERROR, failures.describe_syntax_error(error))
    if loading.has_more_than_definitions(statements):
        channel.reply(channel.FACT, "script")
    if any(loading.may_read_input(statement) for statement in statements):
        channel.reply(channel.FACT, "reads")
    module = type(sys)("__main__" if source.is_notebook else "submission")
    module.__file__ = source.path
    sys.modules[module.__name__] = module
    ipython_shell.provide_get_ipython(source, vars(module))
    loader = loading.FunctionLoader(vars(module), [wanted], Patience(seconds))
    supplied = set()
    if supplies_imports:
        supplied = implicit_imports.supply(implicit_imports.unimported_names(statements, {}))
    loader.load(statements, skipped, loading.Progress().announce)
    if not source.broken_cells and all(isinstance(one.tree, _ast.ImportFrom) for one in statements):
        # A file that only imports the function, as a reference may, can mean nothing else by it.
        loader.own.functions.update((name, value) for name, value in loader.scope.items()
                                    if candidates.folded(name) in loader.own.wanted)
    if supplied - set(loader.scope):
        channel.reply(channel.FACT, "supplied")
        loader.notes.append("The file uses the standard library without importing it, so the "
                            "imports were supplied, as on LeetCode.")
    elif implicit_imports.unimported_names(statements, loader.scope):
        channel.reply(channel.FACT, "unimported")
    return loader


def package_in_the_way(loader: loading.Loader, signature: Signature, has_named: bool) -> str | None:
    """A missing package that stopped a definition which might have been the one to grade."""
    wanted, count = candidates.folded(signature.name), len(signature.axes)
    for statement, error in loader.failed:
        if not (package := packages.behind(error)):
            continue
        functions = [one for one in nodes_of(statement.tree) if isinstance(one, _ast.FunctionDef)]
        names = [one.name for one in functions] + [
            name for name, binding in statement.binds.items()
            if not has_named or not isinstance(binding, _ast.alias)]
        any_fits = any(len(one.args.args) - len(one.args.defaults) - 1 <= count
                       <= len(one.args.args + one.args.kwonlyargs) for one in functions)
        if wanted in map(candidates.folded, names) or (any_fits and not has_named):
            return package
    return None


def report_no_function(source: Source, loader: loading.FunctionLoader,
                       found: candidates.Candidates, wanted: str) -> NoReturn:
    wanted = candidates.folded(wanted)
    for cell in source.broken_cells:
        if any(candidates.folded(line).lstrip().startswith(f"def {wanted}") for line in cell.lines):
            finish_loading(channel.SYNTAX_ERROR, cell.message)
    for candidate in found.everything[:MOST_FUNCTIONS_TOLD]:
        channel.reply(channel.FOUND, str(candidate))
    remarks = [loading.describe_failure(statement, error) for statement, error in loader.failed
               if wanted in map(candidates.folded, statement.binds)]
    if wanted in map(candidates.folded, loader.guarded_names) and not found.everything:
        remarks.append(loading.GUARD_REMARK)
    remarks += [f"The {name} that it imports is a library's function, so it does not count."
                for name, value in loader.scope.items()
                if candidates.folded(name) == wanted and callable(value)
                and not isinstance(value, type) and name not in loader.own.functions]
    finish_loading(channel.NO_FUNCTION, next(iter(remarks + broken_cell_notes(source)), ""))


def broken_cell_notes(source: Source) -> list[str]:
    return [f"Code that is not valid Python was left out, as a notebook would:\n{cell.message}"
            for cell in source.broken_cells[:MOST_BROKEN_CELLS_TOLD]]


def notes_on_source(source: Source) -> list[str]:
    notes = broken_cell_notes(source)
    if source.ipython_places:
        notes.append("Commands that only IPython runs were left out, the first at "
                     f"{source.ipython_places[0]}.")
    return notes


def reply_with_signs(loader: loading.Loader, error: BaseException) -> bytes:
    kind, text = loader.failure(error)
    if kind == channel.RAISED:
        name = failures.undefined_name(error)
        try:
            text = intent.signs(error, bool(name and not loader.why_undefined(name))) + text
        except Exception:
            pass  # The submission has replaced a standard module, or its values refuse a look.
    return channel.text_reply(kind, text)


def serve(function: Callable[..., Any], signature: Signature, reader: arguments.CaseReader,
          loader: loading.Loader) -> NoReturn:
    has_failed = False

    def answer(request: memoryview, at: int) -> tuple[bytes, int]:
        values, most, end = reader.read(request, at)
        return results.encode(function(*values), signature.result_axes, most), end

    def failure_reply(error: BaseException) -> bytes:
        """Only the first failure can decide between readings, so the others are not examined."""
        nonlocal has_failed
        reply = loader.failure_reply(error) if has_failed else reply_with_signs(loader, error)
        has_failed = True
        return reply

    serving.serve(answer, failure_reply)


def notes_on_choice(group: str, index: int, found: candidates.Candidates,
                    candidate: candidates.Candidate, wanted: str) -> list[str]:
    if group == "other":
        return [f"No function is named {wanted}, so {candidate} was graded: it passes the "
                "examples."]
    if index > 0:
        return [f"{candidate} was graded, since {found.named[0]} did less well on the examples."]
    if found.stubs:
        return [f"{candidate} was graded, since {found.stubs[0]} is empty."]
    if not candidates.is_plain(candidate, wanted):
        return [f"{candidate} was taken for {wanted}."]
    return []


def choose_kinds(annotations: list[object], rule: str, kind: str, signature: Signature,
                 loader: loading.Loader, notes: list[str]) -> list[str]:
    kinds = arguments.kinds_for(annotations if rule == "annotated" else [None] * len(annotations),
                                kind, loader.scope)
    used = sorted({one for one, axes in zip(kinds, signature.axes) if axes}) or ["lists"]
    if len(used) == 1:
        channel.reply(channel.FACT, f"kind {used[0]}")
    if rule == "annotated" and used != ["lists"]:
        titles = " and ".join(arguments.KIND_TITLES[one] for one in used)
        notes.append(f"The arguments were passed as {titles}, as annotated.")
    return kinds


def reordered(function: Callable[..., Any], order: list[int]) -> Callable[..., Any]:
    return lambda *values: function(*[values[place] for place in order])


def run(path: str, signature_text: str, seconds: str, choice: str, handing: str, skipped: str,
        imports: str) -> NoReturn:
    """`choice` is such as "named 0", "other 2" or "named 0 by-name". `handing` is a rule and a
    kind of array. By the rule "annotated" the function's annotations come first, and by
    "exactly" they do not. "double" and "single" are for a kind that the exercise requires, in that
    precision. `imports` is "as-written" or "supplied"."""
    channel.reply(channel.STARTED)
    sys.argv = [path]
    printing.write_at_once(True)
    signature, source = Signature(signature_text), Source(path)
    count = len(signature.axes)
    rule, kind = handing.split()
    if rule in ("double", "single") and kind == "torch":
        arguments.set_default_dtype(rule == "single")
    loader = load(source, signature.name, float(seconds),
                  {int(one) for one in skipped.split() if one.isdecimal()}, imports == "supplied")
    found = candidates.Candidates(loader.own, signature.name, signature.argument_names)
    package = package_in_the_way(loader, signature, bool(found.named))
    for fact, times in (("named", len(found.named)), ("other", len(found.others)),
                        (f"blocked {package}", bool(package))):
        for _ in range(min(times, MOST_FUNCTIONS_TOLD)):
            channel.reply(channel.FACT, fact)
    group, index, *by_name = choice.split()
    offered = (found.named if group == "named" else found.others)[int(index):]
    if not offered:
        report_no_function(source, loader, found, signature.name)
    candidate = offered[0]
    if candidate.title in loader.own.stubs:
        channel.reply(channel.FACT, "stub")

    notes = notes_on_choice(group, int(index), found, candidate, signature.name)
    function, annotations = candidate.bind(count, loader.scope), candidate.annotations(count)
    order = candidate.order_by_name(signature.argument_names)
    if order != sorted(order):
        channel.reply(channel.FACT, "reordered")
        if by_name:
            function = reordered(function, order)
            annotations = [annotations[order.index(place)] for place in range(count)]
            notes.append(f"The arguments were passed by name, since {candidate} has them in "
                         "another order.")
    kinds = choose_kinds(annotations, rule, kind, signature, loader, notes)
    for note in notes + notes_on_source(source) + loader.notes + loader.failure_notes():
        channel.reply(channel.NOTE, note)
    serve(function, signature, arguments.CaseReader(signature, kinds, rule == "single"), loader)
