"""Turns what only IPython can run into Python. Line numbers stay as they are."""

from __future__ import annotations

# Cell magics whose body is Python. Any other cell that starts with %% is in another language.
FILE_MAGICS = ("%%writefile", "%%file")
PYTHON_CELL_MAGICS = ("%%time", "%%capture", "%%prun", *FILE_MAGICS)

# Magics that IPython takes without their %.
AUTOMAGICS = ("cat", "cd", "conda", "cp", "env", "load_ext", "ls", "matplotlib", "mkdir", "mv",
              "pip", "pwd", "rm", "run", "time", "timeit")

COLAB_COMMENT = "# Commented out IPython magic to ensure Python compatibility."


def magic_as_python(command: str) -> str | None:
    """The Python in a line magic, or "" if it has none. None if this is no command of IPython's."""
    name, _, rest = command.partition(" ")
    if name in AUTOMAGICS:
        name = "%" + name
    if name == "%time" and rest.strip():
        return rest.strip()
    if name == "%run" and rest.strip().endswith(".py") and rest.strip()[:-3].isidentifier():
        return f"from {rest.strip()[:-3]} import *"
    is_magic = name.startswith("%") and name.lstrip("%")[:1].isalpha()
    is_shell = name.startswith("!") and not name.startswith("!=")
    is_help = name.startswith("?") or (name.endswith("?") and not rest)
    return "" if is_magic or is_shell or is_help else None


def line_as_python(line: str) -> str | None:
    """What stands for a line that Python has refused. None if IPython would refuse it too."""
    command = line.strip()
    indent = line[:len(line) - len(line.lstrip())]
    if (python := magic_as_python(command)) is not None:
        return indent + (python or "pass")
    target, _, value = (part.strip() for part in command.partition("="))
    if value.startswith(("!", "%")) and (python := magic_as_python(value)) is not None:
        return f"{indent}{target} = {python or '[]'}"
    return None


def cell_magic(lines: list[str]) -> list[str]:
    """The words of the line that starts the cell, if that is a cell magic."""
    first = next((line.split() for line in lines if line.strip()), [""])
    return first if first[0].startswith("%%") else []


def without_leading_indent(lines: list[str]) -> list[str]:
    first = next((line for line in lines if line.strip()), "")
    indent = first[:len(first) - len(first.lstrip())]
    if first.lstrip().startswith("#"):
        return lines
    return [line[len(indent):] if line.startswith(indent) else line for line in lines]


def restore_colab_comments(lines: list[str]) -> list[str]:
    """Colab's export comments out a whole cell that starts with a cell magic, and in a cell with a
    line magic, every line that starts with %, even one that only continues an expression."""
    restored = []
    in_magic_cell = False
    for previous, line in zip(["", *lines], lines):
        code = line[2:]
        if previous == COLAB_COMMENT and line.startswith("# %%"):
            in_magic_cell = code.split()[0] in PYTHON_CELL_MAGICS
        in_magic_cell = in_magic_cell and line.startswith("#")
        start = code.lstrip()
        was_code = line.startswith("# ") and (
            start.startswith(("% (", "%(")) or (start[:1] == "%" and start[1:2].isalpha()))
        restored.append(code if in_magic_cell or was_code else line)
    return restored
