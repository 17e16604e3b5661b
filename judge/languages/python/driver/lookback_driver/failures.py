"""Tells what went wrong, in terms of the student's own files, cells and lines."""

from __future__ import annotations

import os
import sys
from io import StringIO

from . import channel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType, TracebackType
    from typing import Iterator

# Of a long traceback, this many frames are shown from each end.
FRAMES_AT_EACH_END = 6
DRIVER_FOLDER = os.path.dirname(__file__)

# The main file and its cells, by the name that their code was compiled under.
texts: dict[str, str] = {}
# Where the submission and its own modules are, ending in a slash. Set before its code runs.
own_folder = "\0"


def is_cell(name: str) -> bool:
    return name.startswith("<cell ")


def is_students(name: str) -> bool:
    return name in texts or (name.startswith(own_folder) and not is_drivers(name))


def is_drivers(name: str) -> bool:
    return name.startswith((DRIVER_FOLDER, "<frozen importlib"))


def place(name: str, line: int) -> str:
    """Such as "line 3", "cell 2, line 3" or "ops.py, line 3"."""
    if is_cell(name):
        return f"{name[1:-1]}, line {line}"
    return f"line {line}" if name in texts else f"{os.path.basename(name)}, line {line}"


def line_text(name: str, line: int) -> str:
    try:
        if name in texts:
            return texts[name].split("\n")[line - 1]
        with open(name, errors="replace") as file:
            return file.read().split("\n")[line - 1]
    except (OSError, IndexError):
        return ""


def words_of(line: str) -> list[str]:
    code = line.partition("#")[0]
    return "".join(letter if letter.isalnum() or letter == "_" else " " for letter in code).split()


def quote(name: str, line: int, function: str = "<module>") -> str:
    # The folder in which libraries are installed means nothing to a student.
    heading = name[1:-1].title() if is_cell(name) else f'File "{name.rpartition("-packages/")[2]}"'
    within = "" if function == "<module>" else f", in {function}"
    text = line_text(name, line).strip()
    return f"  {heading}, line {line}{within}\n" + (f"    {text}\n" if text else "")


def describe_syntax_error(error: BaseException) -> str:
    if not isinstance(error, SyntaxError) or not error.filename or not error.lineno:
        return f"{type(error).__name__}: {str(error) or 'the code is nested too deeply'}"
    text = line_text(error.filename, error.lineno)
    column = (error.offset or 0) - (len(text) - len(text.lstrip()))
    caret = f"    {'^':>{column}}\n" if 0 < column <= len(text.strip()) + 1 else ""
    return f"{quote(error.filename, error.lineno)}{caret}{type(error).__name__}: {error.msg}"


def headline(error: BaseException) -> str:
    """The type and message, by the interpreter's own printer, which adds "Did you mean"."""
    stderr, sys.stderr = sys.stderr, (report := StringIO())
    sys.tracebacklimit = 0
    try:
        sys.__excepthook__(type(error), error, error.__traceback__)
    finally:
        sys.stderr = stderr
        del sys.tracebacklimit
    return report.getvalue()


def entries_of(error: BaseException) -> Iterator[TracebackType]:
    entry = error.__traceback__
    while entry:
        yield entry
        entry = entry.tb_next


def describe(error: BaseException) -> str:
    frames = [(code.co_filename, entry.tb_lineno or 0, code.co_name) for entry in entries_of(error)
              if not is_drivers((code := entry.tb_frame.f_code).co_filename)]
    first, rest = frames[:FRAMES_AT_EACH_END], frames[FRAMES_AT_EACH_END:]
    left_out = len(rest) - FRAMES_AT_EACH_END
    return "".join([
        "Traceback (most recent call last):\n" if frames else "",
        *(quote(*frame) for frame in first),
        f"  [{left_out} more calls]\n" if left_out > 0 else "",
        *(quote(*frame) for frame in rest[-FRAMES_AT_EACH_END:]),
        headline(error),
    ])


def students_entries(error: BaseException) -> list[TracebackType]:
    """The student's own frames in its traceback, the outermost first."""
    return [entry for entry in entries_of(error) if is_students(entry.tb_frame.f_code.co_filename)]


def undefined_name(error: BaseException) -> str | None:
    if type(error) is not NameError:
        return None
    # Before Python 3.10, only the message has the name.
    return getattr(error, "name", None) or str(error).partition("'")[2].partition("'")[0]


def say_last_words(signal: int, frame: FrameType | None) -> None:
    """The sandbox asks for this when the time is up, and then ends the process."""
    channel.flush_output()
    while frame and not is_students(frame.f_code.co_filename):
        frame = frame.f_back
    if frame:
        # The jump that closes a loop may belong to no line.
        name, line = frame.f_code.co_filename, frame.f_lineno or line_before(frame)
        words = f"It was running {place(name, line)}: {line_text(name, line).strip()[:200]}"
        os.write(channel.STATUS, words.encode("utf-8", "replace"))


def line_before(frame: FrameType) -> int:
    spans = frame.f_code.co_lines()
    return [frame.f_code.co_firstlineno,
            *(line for start, _, line in spans if line and start <= frame.f_lasti)][-1]
