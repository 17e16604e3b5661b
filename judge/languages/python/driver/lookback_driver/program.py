"""Runs a file as `python3 FILE` would, and ends the process as an interpreter does."""

from __future__ import annotations

import _io  # type: ignore[import]
import atexit
import gc
import marshal
import os
import sys

from . import channel, failures, ipython_shell, loading, packages, printing
from .source import NOT_PYTHON, Source, read_bytes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import NoReturn

# The interpreter's status when it cannot write what was printed.
FLUSH_FAILED = 120
# Where ../../python_launch.cpp puts what print_bytecode printed.
BYTECODE_FILE = ".bytecode"


def print_bytecode(path: str) -> NoReturn:
    """Prints nothing for a notebook, or if the file does not compile."""
    source = Source(path)
    try:
        if not source.is_notebook:
            os.write(1, marshal.dumps(source.whole()))
    finally:
        os._exit(0)


def script_code(source: Source) -> CodeType:
    if not os.access(BYTECODE_FILE, os.R_OK):
        return source.whole()
    code: CodeType = marshal.loads(read_bytes(BYTECODE_FILE))
    return code


def run_cells(source: Source, loader: loading.Loader) -> None:
    """A failure matters only if the notebook then prints nothing."""
    for statement in source.statements():
        loader.run(statement)
        if loader.failed and isinstance(loader.failed[-1][1], SystemExit):
            raise loader.failed.pop()[1]
    channel.flush_output()
    errors = [error for _, error in loader.failed]
    if errors and os.fstat(1).st_size == 0:
        decisive = [error for error in errors
                    if failures.undefined_name(error) and packages.behind(error)]
        others = [error for error in errors if not packages.behind(error)]
        raise (decisive or others or errors)[0]


def exit_status(code: object) -> int:
    if code is None or isinstance(code, int):
        return (code or 0) & 0xFF
    print(code, file=sys.stderr)
    return 1


def run_to_status(path: str) -> int:
    source = Source(path)
    module = sys.modules["__main__"] = type(sys)("__main__")
    module.__file__ = os.path.abspath(path)
    ipython_shell.provide_get_ipython(source, vars(module))
    loader = loading.Loader(vars(module))
    try:
        code = None if source.is_notebook else script_code(source)
    except NOT_PYTHON as error:
        print(failures.describe_syntax_error(error), file=sys.stderr)
        return 1
    try:
        if code:
            exec(code, loader.scope)
        else:
            run_cells(source, loader)
        return 0
    except SystemExit as error:
        return exit_status(error.code)
    except BaseException as error:
        os.write(channel.REPLIES, loader.failure_reply(error))
        return 1


def flush_files() -> None:
    """The libraries' objects are frozen, so the collector lists only the program's."""
    for value in gc.get_objects():
        if issubclass(type(value), _io._IOBase):
            try:
                value.flush()
            except Exception:
                pass  # It is closed already.


def run(path: str, arguments: list[str]) -> NoReturn:
    """Everything that a program can see of the interpreter's end happens here, in the same order.
    Only the libraries are not taken apart, which would take longer than most programs."""
    sys.argv = [path, *arguments]
    if os.fstat(0).st_size <= printing.SMALL_CASE_BYTES:
        printing.write_at_once(True)
    status = run_to_status(path)
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    try:
        if sys.stdout is not None and not sys.stdout.closed:
            sys.stdout.flush()
    except Exception:
        status = status or FLUSH_FAILED
    flush_files()
    del sys.modules["__main__"]
    gc.collect()
    channel.flush_output()
    if "ctypes" in sys.modules:
        sys.modules["ctypes"].pythonapi.fflush(None)
    os._exit(status)
