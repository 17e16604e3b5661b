"""Answers the judge for a homework's parts, and for compare.py: see ../../protocol.hpp."""

from __future__ import annotations

import _thread
import os
import sys
from struct import unpack_from

from . import arguments, channel, failures, homework, loading, members, printing, results, serving
from .forbidding import Forbidden
from .modules import Undefined
from .source import read_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, NoReturn

# In place of a case's first word, this says that the rest of the request chooses a part.
CHOOSE = -1


def literal(text: str) -> Any:
    """Reads the judge's JSON, which is also Python, without the cost of importing a parser."""
    return eval(text, {"true": True, "false": False})


def members_reply(result: Any, axes: int, most: int) -> bytes:
    try:
        return channel.bytes_reply(channel.MEMBERS, members.encode(members.flatten(result)))
    except members.NotNumbers as refusal:
        return results.not_numbers(str(refusal))


class Answerer:
    """Answers cases of whichever part was chosen last."""

    reader: arguments.CaseReader
    function: Callable[..., Any]

    def answer(self, request: memoryview, at: int) -> tuple[bytes, int]:
        if unpack_from("i", request, at)[0] != CHOOSE:
            return self.answer_case(request, at)
        choice = literal(bytes(request[4:]).decode())
        self.signature = arguments.Signature(choice["signature"])
        self.encode = members_reply if choice["members"] else results.encode
        remark = self.choose(choice)
        self.kind: str = choice["kind"]
        self.reader = arguments.CaseReader(self.signature, [self.kind] * len(self.signature.axes),
                                           choice["single"])
        return channel.text_reply(channel.READY, remark), len(request)

    def choose(self, choice: dict[str, Any]) -> str:
        raise NotImplementedError

    def answer_case(self, request: memoryview, at: int) -> tuple[bytes, int]:
        raise NotImplementedError


class StudentAnswerer(Answerer):
    def __init__(self, work: homework.Homework) -> None:
        self.work = work
        self.threads = _thread._count()
        self.part: int | None = None

    def choose(self, choice: dict[str, Any]) -> str:
        # Threads that one part has left would use up another's time. The judge starts afresh.
        if self.part not in (None, choice["part"]) and _thread._count() > self.threads:
            os._exit(0)
        self.part = choice["part"]
        self.function = self.work.choose(choice["part"], choice["kind"], choice["single"])
        if self.work.calls and self.work.calls.function(self.signature.name):
            self.work.calls.check_parameters(self.signature.name,
                                             ["student", *self.signature.argument_names])
            return "calls"
        annotations = getattr(self.function, "__annotations__", {})
        named = (arguments.kind_named_by(annotation, self.work.main.scope)
                 for name, annotation in annotations.items() if name != "return")
        return next(filter(None, named), "")

    def answer_case(self, request: memoryview, at: int) -> tuple[bytes, int]:
        values, most, end = self.reader.read(request, at)
        return self.work.call(self.function, values, lambda result: self.encode(
            result, self.signature.result_axes, most)), end

    def failure_reply(self, error: BaseException) -> bytes:
        if type(error) is Forbidden and len(error.args) == 2:
            return channel.text_reply(channel.FORBIDDEN, "%d\n%s" % error.args)
        if type(error) is Undefined and not self.work.tree.module_behind(error):
            return channel.text_reply(channel.NO_FUNCTION, str(error))
        return channel.text_reply(*self.work.failure(error))


class CompareAnswerer(Answerer):
    def __init__(self, file: homework.AuthorsFile) -> None:
        self.file = file

    def choose(self, choice: dict[str, Any]) -> str:
        arguments.set_default_dtype(False)
        function = self.file.function(self.signature.name)
        if not function:
            raise Undefined
        self.file.check_parameters(self.signature.name, ["result", *self.signature.argument_names])
        self.function = function
        return ""

    def answer_case(self, request: memoryview, at: int) -> tuple[bytes, int]:
        values, most, at = self.reader.read(request, at)
        returned, end = members.decode(request, at)
        compared = self.function(members.rebuild(returned, self.kind), *values)
        return self.encode(compared, self.signature.result_axes, most), end

    def failure_reply(self, error: BaseException) -> bytes:
        if type(error) is Undefined:
            return channel.text_reply(channel.NO_FUNCTION)
        if type(error) is homework.Slip:
            return channel.text_reply(channel.RAISED, str(error))
        return self.file.failure_reply(error)


def give_up(reply: bytes) -> NoReturn:
    os.write(channel.REPLIES, reply)
    channel.flush_output()
    os._exit(0)


def run_homework(plan_path: str) -> NoReturn:
    channel.reply(channel.STARTED)
    plan = literal(read_text(plan_path))
    sys.argv = [plan["path"]]
    printing.write_at_once(True)
    progress = loading.Progress()
    work = homework.Homework(plan, progress.announce)
    try:
        work.load()
    except SyntaxError as error:
        give_up(channel.text_reply(channel.SYNTAX_ERROR, failures.describe_syntax_error(error)))
    except BaseException as error:
        progress.announce("")
        give_up(channel.text_reply(*work.failure(error)))
    progress.offset = None
    for note in work.notes():
        channel.reply(channel.NOTE, note)
    answerer = StudentAnswerer(work)
    serving.serve(answerer.answer, answerer.failure_reply)


def run_compare(path: str) -> NoReturn:
    channel.reply(channel.STARTED)
    printing.write_at_once(True)
    failures.own_folder = os.getcwd() + "/"
    sys.path.append(os.getcwd())
    try:
        answerer = CompareAnswerer(homework.AuthorsFile(path, "compare"))
        answerer.file.load(is_strict=True)
    except SyntaxError as error:
        give_up(channel.text_reply(channel.SYNTAX_ERROR, failures.describe_syntax_error(error)))
    except homework.Slip as slip:
        give_up(channel.text_reply(channel.RAISED, str(slip)))
    serving.serve(answerer.answer, answerer.failure_reply)
