"""Leaves a statement that prompts, sleeps or takes too long while a file is loading."""

from __future__ import annotations

import _signal  # type: ignore[import]
import builtins
import sys
import time

from . import failures

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any, Callable, NoReturn

# Once loading has used its time, each further statement gets this share of it.
LATE_STATEMENT_SHARE = 0.05
CHECK_PERIOD_SECONDS = 0.01


class Abandoned(BaseException):
    """Leaves a statement. Its message follows the statement's place in a sentence."""


def abandon(frame: FrameType | None, reason: str) -> NoReturn:
    """Raises Abandoned, and again from the student's handler if a bare `except:` catches it."""

    def raise_again(frame: FrameType, event: str, argument: object) -> Any:
        if event == "line":
            raise Abandoned(reason)
        return raise_again

    sys.settrace(lambda frame, event, argument: None)
    while frame:
        if failures.is_students(frame.f_code.co_filename):
            frame.f_trace = raise_again
        frame = frame.f_back
    raise Abandoned(reason)


class Patience:
    """Loading happens inside `with patience:`, which may be nested when one file loads another."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.seconds_slept = 0.0
        self.depth = 0
        self.statement_began: float | None = None
        self.real_input, self.real_sleep = input, time.sleep

    def __enter__(self) -> None:
        self.depth += 1
        if self.depth == 1:
            vars(builtins)["input"], vars(time)["sleep"] = self.input, self.sleep
            _signal.signal(_signal.SIGPROF, self.check_time)
            _signal.setitimer(_signal.ITIMER_PROF, self.seconds, CHECK_PERIOD_SECONDS)

    def __exit__(self, *exception: object) -> None:
        self.depth -= 1
        if self.depth == 0:
            _signal.setitimer(_signal.ITIMER_PROF, 0)
            sys.settrace(None)

    def watch(self, run_statement: Callable[[], None]) -> None:
        outer, self.statement_began = self.statement_began, time.process_time()
        try:
            run_statement()
        finally:
            # The statement that imported this file is not charged for it a second time.
            self.statement_began = outer and time.process_time()

    def check_time(self, signal: int, frame: FrameType | None) -> None:
        began = self.statement_began
        if began is None or time.process_time() - began < LATE_STATEMENT_SHARE * self.seconds:
            return
        running = frame
        while running and not failures.is_students(running.f_code.co_filename):
            running = running.f_back
        if running:
            abandon(frame, "took too long")

    # The file may keep these two under names of its own, so they work as usual after loading.

    def input(self, prompt: object = "") -> str:
        if self.statement_began is None:
            return self.real_input(prompt)
        abandon(sys._getframe(), "waited for input")

    def sleep(self, seconds: float) -> None:
        if self.statement_began is not None:
            if self.seconds_slept + seconds > self.seconds:
                abandon(sys._getframe(), "slept for too long")
            self.seconds_slept += seconds
        self.real_sleep(seconds)
