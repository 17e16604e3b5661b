"""Turns what only IPython can run into Python. Line numbers stay as they are."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterator

# Cell magics whose body is Python. Any other cell that starts with %% is in another language.
FILE_MAGICS = ("%%writefile", "%%file")
PYTHON_CELL_MAGICS = ("%%time", "%%capture", "%%prun", *FILE_MAGICS)

# Magics that IPython takes without their %.
AUTOMAGICS = ("cat", "cd", "conda", "cp", "env", "load_ext", "ls", "matplotlib", "mkdir", "mv",
              "pip", "pwd", "rm", "run", "time", "timeit")

PYLAB_IMPORTS = ("import numpy, matplotlib; from matplotlib import pylab, pyplot; "
                 "from matplotlib.pylab import *; from numpy import *; np, plt = numpy, pyplot")

COLAB_COMMENT = "# Commented out IPython magic to ensure Python compatibility."


def magic_as_python(command: str) -> str | None:
    """The Python in a line magic, or "" if it has none. None if this is no command of IPython's."""
    name, _, rest = command.partition(" ")
    rest = rest.strip()
    # A variable may have a magic's name, and a mistake in `ls = [1, 2` must be shown.
    if name in AUTOMAGICS and not rest.startswith(tuple("!=()<>,+*%^&|")):
        name = "%" + name
    if name == "%time" and rest:
        return rest
    if name == "%pylab":
        return PYLAB_IMPORTS
    if name == "%run":
        file = next((word for word in rest.split() if not word.startswith("-")), "")
        if module := module_in(file if "." in file[2:] else file + ".py"):
            return f"from {module} import *"
    is_magic = name.startswith("%") and name.lstrip("%")[:1].isalpha()
    is_shell = name.startswith("!") and not name.startswith("!=")
    is_help = name.startswith("?") or (name.endswith("?") and not rest)
    return "" if is_magic or is_shell or is_help else None


def module_in(file: str) -> str | None:
    """Such as "ops.soft" for "./ops/soft.py"."""
    parts = [part for part in file.strip("'\"")[:-3].split("/") if part != "."]
    is_module = file.strip("'\"").endswith(".py") and all(part.isidentifier() for part in parts)
    return ".".join(parts) if is_module else None


def escape_as_python(command: str) -> str | None:
    """IPython's rarer forms. In a script they are far likelier to be mistakes."""
    escape, (name, _, rest) = command[:1], command[1:].partition(" ")
    if escape in (",", ";", "/"):
        words = [rest] if escape == ";" else rest.split()
        return f"{name}({', '.join(words if escape == '/' else map(repr, words))})"
    asked = command.rstrip("?")
    is_help = asked != command and "#" not in command and (
        asked[-1:].isalnum() or asked.endswith(("_", "*", "]")))
    return "" if is_help else None


def line_as_python(line: str, in_cell: bool) -> str | None:
    """What stands for a line that Python has refused. None if IPython would refuse it too."""
    command = line.strip()
    indent = indent_of(line)
    if (python := magic_as_python(command)) is not None:
        return indent + (python or "pass")
    target, _, value = (part.strip() for part in command.partition("="))
    if value.startswith(("!", "%")) and (python := magic_as_python(value)) is not None:
        return f"{indent}{target} = {python or '[]'}"
    if in_cell and (python := escape_as_python(command)) is not None:
        return indent + (python or "pass")
    return None


def take_cell_magic(lines: list[str]) -> list[str]:
    """If the cell starts with a cell magic, blanks that line and gives its words."""
    for index, line in enumerate(lines):
        if words := line.split():
            if words[0].startswith("%%") and not words[0].endswith("?"):
                lines[index] = ""
                return words
            break
    return []


def indent_of(line: str) -> str:
    return line[:len(line) - len(line.lstrip())]


def without_prompt(line: str) -> str:
    """Python's console writes ">>> " and "... ", and IPython's "In [3]: " and "   ...: "."""
    prompt, _, rest = line.lstrip().partition(" ")
    number, _, after_number = rest.partition("]: ")
    if prompt == "In" and number[:1] == "[" and number[1:].isdigit():
        return after_number
    is_prompt = prompt in (">>>", "...") or (prompt.endswith("...:") and prompt.strip(".") == ":")
    return rest if is_prompt else line


def cleaned_forms(lines: list[str]) -> Iterator[list[str]]:
    """A cell as IPython may clean it, the likeliest first. Up to version 8 it takes the first
    line's indentation from every line, and since then the indentation that all lines share."""
    if any(line.lstrip().startswith((">>>", "In [")) for line in lines):
        yield lines  # The prompts may be in a docstring.
        lines = list(map(without_prompt, lines))
    indents = [indent_of(line) for line in lines if line.strip()] or [""]
    for indent in dict.fromkeys([min(indents, key=len), indents[0]]):
        yield [line[len(indent):] if line.startswith(indent) else line for line in lines]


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
