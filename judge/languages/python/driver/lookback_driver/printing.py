"""Keeps what a submission printed from being lost in a buffer when it crashes or hangs.

Students are shown their prints on small cases only. So there each write goes out at once, while a
large case keeps the speed of a buffer.
"""

from __future__ import annotations

import io
import sys

SMALL_CASE_BYTES = 2048

# Kept here too, since the submission may replace sys.stdout with a stream that wraps its buffer.
streams: list[io.TextIOWrapper] = []


def write_at_once(wanted: bool) -> None:
    """Otherwise the streams are written a line at a time. The first call must come before any of
    the submission's code, as it replaces them."""
    if not streams:
        for number, name in ((1, "stdout"), (2, "stderr")):
            errors = getattr(sys, name).errors
            file = io.FileIO(number, "w", closefd=False)
            streams.append(io.TextIOWrapper(file, "utf-8", errors, line_buffering=True))
            vars(sys).update({name: streams[-1], f"__{name}__": streams[-1]})
    for stream in streams:
        try:
            if stream.write_through != wanted:
                stream.reconfigure(write_through=wanted)
        except (ValueError, OSError):
            pass  # The submission has closed it, or taken its buffer.
