"""The driver's side of ../../protocol.hpp, and of the descriptors of judge/sandbox/sandbox.hpp."""

from __future__ import annotations

import os
import sys
from struct import pack

REQUESTS, REPLIES, BATCHES, ANSWERS, STATUS = 3, 4, 5, 6, 7

(RESULT, NOTHING, NOT_NUMBERS, RAISED, OUT_OF_MEMORY, MISSING_PACKAGE,
 STARTED, READY, NO_FUNCTION, SYNTAX_ERROR, FOUND, NOTE, FACT,
 _, _, MEMBERS, FORBIDDEN, ENOUGH) = range(18)

LONGEST_TEXT = 8000


def bytes_reply(kind: int, payload: bytes) -> bytes:
    return pack("ii", kind, len(payload)) + payload


def text_reply(kind: int, text: str = "") -> bytes:
    if len(text) > LONGEST_TEXT:
        text = text[:LONGEST_TEXT // 2] + "\n…\n" + text[-LONGEST_TEXT // 2:]
    return bytes_reply(kind, text.encode("utf-8", "replace"))


def reply(kind: int, text: str = "") -> None:
    os.write(REPLIES, text_reply(kind, text))


def flush_output() -> None:
    for stream in (sys.stdout, sys.stderr, sys.__stdout__):
        try:
            if stream is not None:
                stream.flush()
        except Exception:
            pass  # The submission has closed or replaced it.


def finish_batch() -> None:
    flush_output()
    os.write(ANSWERS, b".")
