"""Loads a Python submission and answers batches of cases; see ../replies.hpp for the protocol.

Arguments: the file, and "load", or "check" to stop after compiling it.
Anything slow to import is imported only when a submission fails.
"""

import builtins
import posix
import sys
from struct import error as PackError, pack, unpack, unpack_from
from io import StringIO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

    Function = Callable[[list[float], list[list[float]]], Any]

REQUESTS, REPLIES, BATCHES, ANSWERS = 3, 4, 5, 6
WEIGHTS, WRONG_SHAPE, RAISED, STARTED, FUNCTION, PROGRAM, SYNTAX_ERROR = range(7)
NAMES = ("attentionWeights", "attention_weights")


def reply(kind: int, text: str = "") -> None:
    payload = text[-8000:].encode("utf-8", "replace")
    posix.write(REPLIES, pack("ii", kind, len(payload)) + payload)


def finish_batch() -> None:
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except Exception:
            pass  # The submission has closed or replaced it.
    posix.write(ANSWERS, b".")


def describe(error: BaseException) -> str:
    """The traceback, without this file's frames."""
    frames = error.__traceback__
    while frames and frames.tb_frame.f_globals is globals():
        frames = frames.tb_next
    # The interpreter's own printer: importing `traceback` takes longer than most gradings.
    stderr, report = sys.stderr, StringIO()
    sys.stderr = report
    sys.__excepthook__(type(error), error.with_traceback(frames), frames)
    sys.stderr = stderr
    return report.getvalue()


def load(path: str, source: bytes, code: "Any", scope: "dict[str, Any]") -> str:
    """Runs the file, stepping over statements that fail, and describes the first failure."""
    try:
        exec(code, scope)
        return ""
    except BaseException as error:
        failure = describe(error)
        failed_line = error.__traceback__.tb_lineno if error.__traceback__ else 0
    import ast

    for statement in ast.parse(source, path).body:
        if statement.lineno > failed_line:
            try:
                exec(compile(ast.Module([statement], []), path, "exec"), scope)
            except BaseException:
                pass  # A broken demo call must not hide the definitions below it.
    return f"\nEarlier, while the file was loading:\n{failure}"


def find_function(scope: "dict[str, Any]") -> "Function | None":
    for name in NAMES:
        free: "Function | None" = scope.get(name)
        if callable(free):
            return free
    solution: "Any" = scope.get("Solution")
    for name in NAMES:
        method: "Function | None" = getattr(solution, name, None)
        if callable(method):
            code = getattr(method, "__code__", None)
            if code and code.co_argcount == 2 and code.co_varnames[0] != "self":
                return method
            return lambda query, keys: getattr(solution(), name)(query, keys)
    return None


def as_sequence(result: "Any") -> "Any":
    if hasattr(result, "tolist"):
        return result.tolist()
    if hasattr(result, "__next__") or type(result).__name__ in ("deque", "dict_values"):
        return list(result)
    return result


def shape_problem(result: "Any", key_count: int) -> str:
    wanted = "a flat list with one number per key"
    if result is None:
        return f"the function returned None instead of {wanted}; is a return missing?"
    if not isinstance(result, (list, tuple)):
        return f"the function returned a {type(result).__name__} instead of {wanted}"
    for index, item in enumerate(result):
        try:
            pack("d", item)
        except (PackError, OverflowError):
            kind = "None" if item is None else f"a {type(item).__name__}"
            return f"item {index + 1} of the result is {kind}; expected {wanted}"
    return f"too many numbers: the function returned {len(result)} for {key_count} keys"


def serve(function: "Function", load_failure: str) -> None:
    write = posix.write
    while announcement := posix.read(BATCHES, 8):
        cases, size = unpack("II", announcement)
        request = memoryview(posix.pread(REQUESTS, size, 0))
        at = 0
        for _ in range(cases):
            n, d = unpack_from("ii", request, at)
            end = at + 8 + 8 * d * (n + 1)
            keys: "Any" = request[at + 8:end].cast("d", (n + 1, d)).tolist()
            at = end
            try:
                result = function(keys.pop(0), keys)
                if type(result) is not list:
                    result = as_sequence(result)
            except BaseException as error:
                reply(RAISED, describe(error) + load_failure)
                break
            try:
                if isinstance(result, (list, tuple)) and len(result) <= 2 * n + 8:
                    count = len(result)
                    write(REPLIES, pack(f"ii{count}d", WEIGHTS, 8 * count, *result))
                    continue
            except (PackError, OverflowError):
                pass
            reply(WRONG_SHAPE, shape_problem(result, n))
        keys = result = None
        finish_batch()


def main() -> None:
    _, path, task = sys.argv
    with open(path, "rb") as file:
        source = file.read()
    reply(STARTED)
    try:
        code = compile(source, path, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        reply(SYNTAX_ERROR, describe(error))
        return
    module = type(sys)("submission")
    module.__file__ = path
    sys.modules["submission"] = module
    sys.argv = [path]
    sys.setrecursionlimit(10_000)
    # Last, so that a file called math.py or random.py hides nothing.
    sys.path.append(posix.getcwd())
    for name in ("exit", "quit"):
        setattr(builtins, name, sys.exit)
    failure = load(path, source, code, vars(module)) if task == "load" else ""
    function = find_function(vars(module))
    reply(FUNCTION if function else PROGRAM)
    if function:
        finish_batch()
        serve(function, failure)


main()
posix._exit(0)
