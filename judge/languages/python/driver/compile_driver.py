"""Turns the driver's sources into the files that Python would cache, for ../python_driver.cpp.

It reads a name and a source for each file, each ended by a zero byte. For each it writes a line
with the cached file's name and its length, and then its bytes.
"""

import marshal
import sys
from importlib.util import MAGIC_NUMBER, cache_from_source

# PEP 552: a file with this flag and any hash is used without a look at its source.
HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)

parts = sys.stdin.buffer.read().decode().split("\0")
for name, source in zip(parts[::2], parts[1::2]):
    cached = HEADER + marshal.dumps(compile(source, name, "exec"))
    sys.stdout.buffer.write(f"{cache_from_source(name)} {len(cached)}\n".encode() + cached)
