"""Imports installed libraries ahead of the submission, and lets it import its own modules."""

from __future__ import annotations

import os
import sys
from importlib.machinery import ModuleSpec, PathFinder

from . import failures, packages

# What a library imports only when one of its functions is first called. PyTorch has done so since
# version 2, which is the first to have `compile`.
IMPORTED_BY = {"torch.compile": "torch._dynamo", "torch.optim": "torch._dynamo"}


def is_loaded(name: str) -> bool:
    """Also true of what is no module at all, such as the `sqrt` of `from numpy import sqrt`."""
    parent, _, last = name.rpartition(".")
    return name in sys.modules or last in getattr(sys.modules.get(parent), "__dict__", ())


def module_behind(name: str) -> str:
    is_lazy = name in IMPORTED_BY and hasattr(sys.modules.get("torch"), "compile")
    return IMPORTED_BY[name] if is_lazy else name


def adapt_threadpoolctl() -> None:
    """scikit-learn uses it to list the loaded libraries. Its newer way of doing that reads
    /proc/self/maps, which the sandbox refuses, so it is given back its older way."""
    controller = getattr(sys.modules.get("threadpoolctl"), "ThreadpoolController", None)
    if older_way := getattr(controller, "_find_libraries_with_dl_iterate_phdr", None):
        setattr(controller, "_find_libraries_with_linux", older_way)


def import_quietly(names: str) -> None:
    """Imports in the root folder, where no file of the student's can steer a library."""
    wanted = [name for name in names.split(",") if name and not is_loaded(module_behind(name))]
    if not wanted:
        return
    folder = os.getcwd()
    streams = [os.dup(number) for number in range(3)]
    nothing = os.open(os.devnull, os.O_RDWR)
    for number in range(3):
        os.dup2(nothing, number)
    os.chdir("/")
    for name in map(module_behind, wanted):
        try:
            if not is_loaded(name):
                __import__(name)
        except BaseException as error:
            # A library that is installed but broken is the machine's fault, like a missing one.
            if "." not in name or not isinstance(error, ModuleNotFoundError):
                sys.modules[name] = None  # type: ignore[assignment]
    adapt_threadpoolctl()
    sys.stdout.flush()
    sys.stderr.flush()
    os.chdir(folder)
    for number, stream in enumerate(streams):
        os.dup2(stream, number)
        os.close(stream)
    os.close(nothing)


class OwnModules:
    """Finds the modules beside the submission before any installed ones, as Python would."""

    def __init__(self, folder: str, names: set[str]) -> None:
        self.folder = folder
        self.names = names

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return PathFinder.find_spec(name, [self.folder]) if name in self.names else None


def find_own_modules_first(main_file: str) -> None:
    """The main file itself comes last, so that one called math.py can still import math."""
    folder = os.getcwd()
    failures.own_folder = folder + "/"
    sys.path.append(folder)
    sys.meta_path.append(packages.MissingImports)
    names = {
        entry[:-3] if entry.endswith(".py") else entry
        for entry in os.listdir(folder)
        if entry != main_file and (entry.endswith(".py") or os.path.exists(f"{entry}/__init__.py"))
    }
    if names:
        sys.meta_path.insert(0, OwnModules(folder, names))
        for name in names - {"sys", "builtins", "__main__"}:
            sys.modules.pop(name, None)
