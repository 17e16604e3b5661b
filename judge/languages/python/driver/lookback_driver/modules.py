"""Imports a homework's own modules, running only the statements that its functions need.

So a statement that fails, such as the import of one function that is not written yet, costs only
the parts that use what it would have defined.
"""

from __future__ import annotations

import _ast
import os
import sys
from importlib.machinery import ModuleSpec, PathFinder

from . import failures, forbidding, ipython_shell, loading, needs, packages, uses
from .patience import Patience
from .source import DEFINITIONS, Source, Statement

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType
    from typing import Any, Callable, Iterable


class Undefined(AttributeError):
    """A module of the homework lacks a name that was asked for."""


class Module(loading.FunctionLoader):
    """One file, and what has become of its statements."""

    def __init__(self, tree: Tree, module: ModuleType, path: str, wanted: list[str]) -> None:
        super().__init__(vars(module), wanted, tree.patience)
        self.tree, self.module, self.path = tree, module, path
        self.title = os.path.relpath(path, tree.root)
        self.source = Source(path)
        if not self.source.is_notebook and (tree.has_module or path != tree.main_path):
            del failures.texts[path]  # so that a place in it is given with the file's name
        ipython_shell.provide_get_ipython(self.source, self.scope)
        statements = self.source.statements()
        if self.source.is_notebook:
            self.scope["__name__"] = "__main__"
            sys.modules["__main__"] = module
        else:
            self.guarded_names.update(name for one in statements if loading.is_guard(one.tree)
                                      for name in one.binds)
            statements = [one for one in statements
                          if not loading.is_guard(one.tree) or getattr(one.tree, "orelse")]
        self.statements = statements
        self.needs = needs.Needs(statements)
        self.done: set[int] = set()
        tree.own_names.add(self.scope["__name__"])

    def start(self, wanted: Iterable[str]) -> None:
        """Runs the imports and definitions, and whatever else the `wanted` names need."""
        self.needs.start_from(wanted)
        # What only demo code uses may well fail without that code's data, which is no news.
        spare = {id(one.tree): index for index, one in enumerate(self.statements)
                 if index not in self.needs.needed and not isinstance(one.tree, needs.IMPORTS)}
        self.needs.add_quick()
        self.scope["__getattr__"] = self.supply
        self.run_some(self.needs.needed | {index for index, one in enumerate(self.statements)
                                           if isinstance(one.tree, (*DEFINITIONS, *needs.IMPORTS))})
        self.done -= {spare.get(id(one.tree), -1) for one, _ in self.failed}
        self.failed = [failure for failure in self.failed if id(failure[0].tree) not in spare]
        # A later import or demo value of the same name does not replace the student's function.
        self.scope.update(self.own.functions)

    def run_some(self, chosen: set[int]) -> None:
        order = sorted(chosen - self.done)
        self.done.update(order)
        places = [f"{index}:{self.title}" for index in order]
        statements = [self.statements[index] for index in order]
        if self.tree.is_watched(self.title):
            statements = list(map(watched, statements))
        self.tree.load(self, statements, places)

    def run(self, statement: Statement) -> None:
        count, tree = len(self.failed), statement.tree
        super().run(statement)
        if len(self.failed) > count and isinstance(tree, needs.IMPORTS):
            if isinstance(self.failed[-1][1], Exception) and (others := simpler_imports(tree)):
                self.failed.pop()
                for other in others:
                    self.run(Statement(other, statement.code.co_filename))

    def supply(self, name: str) -> Any:
        """The module's `__getattr__`: runs what was left out, when another module asks for it."""
        asked = self.tree.words if name == "__all__" else [name]
        known = [one for one in asked if one in self.needs.binders]
        self.needs.add(known)
        if known and self.needs.needed - self.done:
            self.run_some(self.needs.needed)
        if name in self.scope:
            return self.scope[name]
        if package := not name.startswith("__") and self.package_for(name):
            raise ModuleNotFoundError(f"No module named {package!r}", name=package)
        raise Undefined(f"{self.title} defines no {name}. {self.why_undefined(name)}".rstrip())

    def why_undefined(self, name: str) -> str:
        for cell in self.source.broken_cells:
            if any(line.lstrip().startswith((f"def {name}(", f"class {name}"))
                   for line in cell.lines):
                return f"Its definition is not valid Python:\n{cell.message}"
        return super().why_undefined(name)

    def all_notes(self) -> list[str]:
        """An import that failed is told of where its name is used."""
        told = [failure for failure in self.failed
                if not isinstance(failure[0].tree, needs.IMPORTS)]
        return self.notes + [loading.describe_failure(*failure) for failure in told[:1]]


def watched(statement: Statement) -> Statement:
    if isinstance(statement.tree, needs.IMPORTS) or not forbidding.instrument(statement.tree):
        return statement
    return Statement(statement.tree, statement.code.co_filename)


def simpler_imports(tree: _ast.Import | _ast.ImportFrom) -> list[_ast.stmt]:
    """What to try in place of an import that failed: each name alone, and then from the root."""

    def changed(**fields: object) -> _ast.stmt:
        return type(tree)(**{**vars(tree), **fields})

    if len(tree.names) > 1:
        return [changed(names=[alias]) for alias in tree.names]
    error_is_depth = isinstance(tree, _ast.ImportFrom) and tree.level and tree.module
    return [changed(level=0)] if error_is_depth and is_findable(getattr(tree, "module")) else []


def is_findable(dotted: str) -> bool:
    path = os.path.join(failures.own_folder, *dotted.split("."))
    return os.path.exists(path + ".py") or os.path.isdir(path)


class Tree:
    """The finder and loader of the modules under `root`."""

    def __init__(self, root: str, plan: dict[str, Any], announce: Callable[[str], None]) -> None:
        self.root, self.announce = root, announce
        self.has_module = bool(plan["module"])
        self.main_name: str = plan["module"] or "submission"
        self.main_path = os.path.join(root, plan["path"])
        self.unwatched = set(plan["unwatched"])
        self.skipped = set(plan["skipped"])
        self.patience = Patience(plan["seconds"])
        self.modules: dict[str, Module] = {}
        # The main module's names that are graded, and the words of calls.py.
        self.wanted: set[str] = set()
        self.mentioned: set[str] = set()
        self.graded = [part["function"] for part in plan["parts"]]
        self.own_names: set[str] = set()
        self.entries = [entry for part in plan["parts"] for entry in part["forbid"]]
        self.guard = None
        if self.entries and not plan.get("reference"):
            self.guard = forbidding.Guard(self.own_names)
            self.guard.forbid(self.entries)
        folder = os.path.dirname(self.main_path)
        # Those that come last serve a file that imports its neighbours, as when run by itself.
        sys.path += dict.fromkeys([root, os.path.join(root, "src"), folder, os.path.dirname(folder)]
                                  if folder != root else [root])
        self.top_names = {self.main_name.partition(".")[0]} | {
            name[:-3] if name.endswith(".py") else name for name in os.listdir(root)
            if name.endswith(".py") and (name != plan["path"] or self.has_module)
            or os.path.exists(os.path.join(root, name, "__init__.py"))}
        for name in self.top_names - {"sys", "builtins", "__main__"}:
            sys.modules.pop(name, None)
        sys.meta_path[:] = [self, *sys.meta_path, packages.MissingImports]

    @property
    def words(self) -> set[str]:
        """All that the modules so far mention, and so may take from another with `import *`."""
        return self.wanted.union(self.mentioned, *(
            uses.words_in(module.statements[index].code)
            for module in self.modules.values() for index in module.needs.needed))

    def is_watched(self, title: str) -> bool:
        return self.guard is not None and title not in self.unwatched

    def load(self, module: Module, statements: list[Statement], places: list[str]) -> None:
        guard = self.guard
        was_watching = guard is not None and guard.is_watching
        if guard:
            guard.is_watching = False
        skipped = {index for index, place in enumerate(places) if place in self.skipped}
        try:
            module.load(statements, skipped, lambda index: self.announce(places[index]))
        finally:
            if guard:
                guard.is_watching = was_watching

    def find_spec(self, name: str, path: Any = None, target: object = None) -> ModuleSpec | None:
        if name == self.main_name and not self.main_path.endswith("/__init__.py"):
            spec: Any = ModuleSpec(name, None, origin=self.main_path)
            spec.has_location = True
        elif path is None and name in self.top_names:
            spec = PathFinder.find_spec(name, [self.root])
        elif path is None or name.partition(".")[0] in self.own_names | self.top_names or any(
                str(folder).startswith(self.root) for folder in path):
            spec = None if name in sys.builtin_module_names else PathFinder.find_spec(name, path)
        else:
            return None
        origin = os.path.abspath(spec.origin) if spec and spec.origin else ""
        if origin == self.main_path or failures.is_students(origin) and origin.endswith(".py"):
            spec.loader, spec.origin = self, origin
        elif not spec or name not in self.top_names:
            return None
        found: ModuleSpec = spec
        return found

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        name = module.__name__
        is_main = name == self.main_name
        loaded = self.modules[name] = Module(self, module, module.__file__ or "",
                                             self.graded if is_main else [])
        definitions = set(loaded.needs.definitions)
        if is_main and "getattr" not in self.mentioned:
            definitions &= self.mentioned
        loaded.start(definitions | self.wanted if is_main else definitions)

    def module_behind(self, error: BaseException) -> Module | None:
        """The last of the homework's modules that the exception passed through."""
        by_scope = {id(module.scope): module for module in self.modules.values()}
        found, entry = None, error.__traceback__
        while entry:
            found = by_scope.get(id(entry.tb_frame.f_globals), found)
            entry = entry.tb_next
        return found
