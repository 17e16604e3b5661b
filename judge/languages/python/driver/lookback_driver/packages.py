"""Tells whether a failure was caused by a package that this machine lacks.

If it was, the submission is not graded. Where that cannot be told for sure, the package is blamed,
because the judge's doubt must not become a student's zero.
"""

from __future__ import annotations

import os
import sys

from . import failures

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import Iterable

# Shorter names are all alike: `eps` may well come from a package, even beside `exps`.
SHORTEST_TYPO = 4
TYPO_LIKENESS = 0.75

# Names that would be defined but for a missing package, with that package. "*" stands for any.
lost_names: dict[str, str] = {}


def lose(names: Iterable[str], package: str) -> None:
    lost_names.update(dict.fromkeys(names, package))


class MissingImports:
    """Python asks this finder last, so it also sees the failed imports that a `try` hides."""

    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> None:
        frame: FrameType | None = sys._getframe(1)
        while frame and failures.is_drivers(frame.f_code.co_filename):
            frame = frame.f_back
        if "." in name or not frame or not failures.is_students(frame.f_code.co_filename):
            return
        # The imports that follow it in the same block are lost with it.
        file, line = frame.f_code.co_filename, frame.f_lineno
        while (text := failures.line_text(file, line)).startswith((" ", "\t")):
            if "import" not in (words := failures.words_of(text)):
                break
            lose(words[words.index("import") + 1:] + ["*"] * ("import *" in text), name)
            line += 1


def is_absent(error: BaseException) -> str | None:
    """A misspelt part of an installed package is the student's mistake, and is not named here."""
    if isinstance(error, ModuleNotFoundError) and error.name:
        package = error.name.partition(".")[0]
        if not sys.modules.get(package) and not os.path.exists(package):
            return package
        if sys.modules.get(error.name, True) is None:
            return error.name  # It is installed, but libraries.py could not import it.
    return None


def is_typo(name: str, frame: FrameType, line: str) -> bool:
    """Whether it is nearly the name of a local variable. What is called is never taken for a typo,
    since a package may well offer `mean` to a function that has `means`."""
    if len(name) < SHORTEST_TYPO or f"{name}(" in line.replace(" ", ""):
        return False
    from difflib import get_close_matches

    return bool(get_close_matches(name, list(frame.f_locals), 1, TYPO_LIKENESS))


def behind(error: BaseException) -> str | None:
    """The missing package that caused this exception, if one did."""
    handled = error.__context__
    if package := is_absent(error) or (handled and is_absent(handled)):
        return package
    entries = failures.students_entries(error)
    if not entries or not lost_names:
        return None
    frame = entries[-1].tb_frame
    line = failures.line_text(frame.f_code.co_filename, entries[-1].tb_lineno or 0)
    if name := failures.undefined_name(error):
        if name in lost_names or "*" not in lost_names or is_typo(name, frame, line):
            return lost_names.get(name)
        return lost_names["*"]
    if isinstance(error, (AttributeError, TypeError)):
        # As after `except ImportError: torch = None`.
        for word in failures.words_of(line):
            if word in lost_names and frame.f_globals.get(word, word) is None:
                return lost_names[word]
    return None
