"""Stands in for the two functions that IPython gives every notebook: display and get_ipython."""

from __future__ import annotations

import sys

from . import ipython_syntax

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .source import Source


def display(*values: object, **options: object) -> None:
    """A program's standard output is its answer, so this uses the other stream."""
    for value in values:
        print(value, file=sys.stderr)


class Shell:
    """Jupyter's export to a script turns magics and shell commands into calls of these methods."""

    def __init__(self, source: Source, scope: dict[str, Any]) -> None:
        self.source = source
        self.scope = scope

    def run_line_magic(self, name: str, line: str) -> None:
        exec(ipython_syntax.magic_as_python(f"%{name} {line}") or "", self.scope)

    def run_cell_magic(self, name: str, line: str, cell: str) -> None:
        title = f"<cell of line {sys._getframe(1).f_lineno}>"
        statements = self.source.cell_statements(title, f"%%{name} {line}\n{cell}")
        written, self.source.written_statements = self.source.written_statements, []
        for statement in written + statements:
            statement.run(self.scope)

    def system(self, command: str) -> None:
        """No command is run."""

    def getoutput(self, command: str) -> list[str]:
        return []


def provide_get_ipython(source: Source, scope: dict[str, Any]) -> None:
    """A plain script may look for this function to learn that it is not in a notebook."""
    if "get_ipython" in source.text and (source.is_notebook or source.is_export()):
        scope["get_ipython"] = lambda: Shell(source, scope)
