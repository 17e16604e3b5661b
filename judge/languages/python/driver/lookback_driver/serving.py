"""Answers the judge's batches of cases, as ../../protocol.hpp describes them."""

from __future__ import annotations

import os
from struct import unpack

from . import channel, printing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable, NoReturn

# A batch ends early after this much, so that its replies fit into one file.
ENOUGH_REPLY_BYTES = 1 << 20


def serve(answer: Callable[[memoryview, int], tuple[bytes, int]],
          failure_reply: Callable[[BaseException], bytes]) -> NoReturn:
    """`answer` reads the case at a place in the request, and gives its reply and its end."""
    channel.reply(channel.READY)
    channel.finish_batch()
    while announcement := os.read(channel.BATCHES, 8):
        cases, size = unpack("II", announcement)
        request = memoryview(os.pread(channel.REQUESTS, size, 0))
        printing.write_at_once(size <= cases * printing.SMALL_CASE_BYTES)
        at = sent = 0
        for _ in range(cases):
            if sent > ENOUGH_REPLY_BYTES:
                channel.reply(channel.ENOUGH)
                break
            try:
                reply, at = answer(request, at)
            except BaseException as error:
                os.write(channel.REPLIES, failure_reply(error))
                break
            sent += os.write(channel.REPLIES, reply)
        channel.finish_batch()
    os._exit(0)
