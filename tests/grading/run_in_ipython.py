"""Writes a notebook for each way to spell a cell, and prints what IPython itself makes of each.

    run_in_ipython.py FOLDER

Every notebook defines `mean(x)`. The output is JSON: for each file, whether that function is right
once IPython has run all the cells.
"""

import contextlib
import io
import json
import os
import sys
import tempfile
from pathlib import Path

from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

RIGHT = "def mean(x):\n    return sum(x) / len(x)\n"
WRONG = "def mean(x):\n    return sum(x)\n"
NEEDS_ONE = "def mean(x):\n    return one * sum(x) / len(x)\n"


def prefixed(first, rest, code):
    head, *tail = code.splitlines(keepends=True)
    return first + head + "".join(rest + line for line in tail)


NOTEBOOKS = {
    "blank_then_indented": ["\n\n" + prefixed("\t", "\t", RIGHT)],
    "first_line_indented": ["  import math\n" + RIGHT],
    "console_prompts": [prefixed(">>> ", "... ", RIGHT)],
    "ipython_prompts": [prefixed("In [12]: ", "    ...: ", RIGHT)],
    "prompts_in_a_docstring": ['def mean(x):\n    """\n    >>> mean([1])\n    1\n    """\n'
                               "    return sum(x) / len(x)\n"],
    "awaits_a_value": ["import asyncio\none = await asyncio.sleep(0.001, 1)", NEEDS_ONE],
    "help_after_code": ["import math\nmath.sqrt??\nvalue = math.e?\n" + RIGHT],
    "autocall": ["ones = []\n/ones.append 1\n,print a b\n;print a b\none = ones[0]", NEEDS_ONE],
    "timed_assignment": ["%time one = 1", NEEDS_ONE],
    "assigned_magic": ["one = %time 1", NEEDS_ONE],
    "magic_in_a_magic": ["%%capture\n%%time\n" + prefixed("  ", "  ", RIGHT)],
    "timeit_defines_nothing": [WRONG, "%%timeit -n1 -r1\n" + RIGHT],
    "writing_runs_nothing": [RIGHT, "%%writefile draft.py\n" + WRONG],
    "writes_data": ["%%writefile 'the one.txt'\n1", "one = int(open('the one.txt').read())",
                    NEEDS_ONE],
    "appends_with_a_late_flag": ["%%file late.py\none = 1", "%%file late.py --append\n" + NEEDS_ONE,
                                 "from late import mean"],
    "runs_a_file": ["%%writefile tools.py\n" + RIGHT, WRONG, "%run -i tools"],
    "variable_named_as_a_magic": [WRONG, "ls = [1,\n" + RIGHT],
    "broken_cell_keeps_the_last": [RIGHT, WRONG + "print("],
}


def is_right_in_ipython(shell, cells):
    shell.user_ns.pop("mean", None)
    shell.user_ns.pop("one", None)
    with contextlib.redirect_stdout(io.StringIO()):
        for cell in cells:
            shell.run_cell(cell)
        return shell.run_cell("mean([1, 2])").result == 1.5


def main(folder):
    folder = Path(folder).absolute()
    folder.mkdir()
    outcomes = {}
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        sys.path.append(scratch)
        config = Config(HistoryManager=Config(enabled=False))
        shell = InteractiveShell.instance(ipython_dir=scratch, config=config)
        for name, cells in NOTEBOOKS.items():
            notebook = {"nbformat": 4,
                        "cells": [{"cell_type": "code", "source": cell} for cell in cells]}
            (folder / f"{name}.ipynb").write_text(json.dumps(notebook))
            outcomes[f"{name}.ipynb"] = is_right_in_ipython(shell, cells)
    print(json.dumps(outcomes))


if __name__ == "__main__":
    main(*sys.argv[1:])
