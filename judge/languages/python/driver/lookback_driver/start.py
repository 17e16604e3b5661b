"""Where a submission's process starts, in a new interpreter or as a child of the fork server.

Its arguments are one of
    fork-server LIBRARIES [for-homework]
    compile LIBRARIES FILE
    program LIBRARIES FILE ARGUMENT...
    function LIBRARIES FILE SIGNATURE SECONDS CANDIDATE HANDING SKIPPED IMPORTS
    homework LIBRARIES PLAN
    compare LIBRARIES FILE
where LIBRARIES are the installed modules that the file imports, with commas between them. They are
imported before any of the student's code runs, which is what keeps them off the student's limits.
"""

from __future__ import annotations

import _signal  # type: ignore[import]
import builtins
import gc
import os
import resource
import sys
import time
from struct import pack

from . import channel, failures, function, ipython_shell, libraries, program

# Enough for a recursion over the longest axis, and safe on the sandbox's stack.
RECURSION_LIMIT = 10_000


def main() -> None:
    # An interrupt can only come from outside, and must end the process for the judge to see it.
    _signal.signal(_signal.SIGINT, _signal.SIG_DFL)
    _signal.signal(_signal.SIGXCPU, failures.say_last_words)
    sys.setrecursionlimit(RECURSION_LIMIT)
    vars(builtins).update(display=ipython_shell.display)
    del sys.path[0]  # this package's folder
    arguments = sys.argv[1:]
    # Only a homework pays for these modules. A fork server's children cannot import them later.
    if arguments[0] in ("homework", "compare") or arguments[2:] == ["for-homework"]:
        from . import parts
    if arguments[0] == "fork-server":
        from . import fork_server

        arguments = fork_server.serve(arguments[1])
    task, names, path, *rest = arguments
    libraries.import_quietly(names)
    # The collector would otherwise walk over all that the libraries hold, on the student's time.
    gc.freeze()
    peak_bytes = 1024 * resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    os.write(channel.STATUS, pack("dq", time.process_time(), peak_bytes))

    if task == "homework":
        parts.run_homework(path)
    if task == "compare":
        parts.run_compare(path)
    libraries.find_own_modules_first(path)
    if task == "compile":
        program.print_bytecode(path)
    elif task == "program":
        program.run(path, rest)
    else:
        function.run(path, *rest)
