"""Finds calls of what an exercise forbids.

Each call `f(x)` in the student's files is compiled as `check(f)(x)`. So the object that is really
called is examined, whatever name it goes by, while libraries run unchanged and at full speed.
"""

from __future__ import annotations

import _ast
import builtins
import sys
from importlib import import_module

from . import failures

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

CHECK_NAME = "_lookback_check"
FUNCTION, MODULE = type(lambda: None), type(sys)
BUILTIN: Any = type(len)
METHOD = type((lambda: None).__get__(0))
# These call the function that they are given, so its call is the student's too.
CALLERS = frozenset(["map", "starmap", "partial", "reduce", "accumulate", "vectorize", "frompyfunc",
                     "apply_along_axis", "apply_over_axes", "apply", "vmap", "checkpoint"])
# Compilers refuse a function that calls the check.
COMPILERS = ("jit", "njit")
USUAL_ALIASES = {"np": "numpy", "nn": "torch.nn", "F": "torch.nn.functional", "pd": "pandas"}
MOST_REMEMBERED = 2000
LEAVES = (_ast.Name, _ast.Constant, _ast.expr_context, _ast.operator)


class Forbidden(BaseException):
    """Ends the call. Catching it changes nothing, since the guard has noted the call."""


def folded(name: str) -> str:
    return name.replace("_", "").lower()


def instrument(tree: _ast.AST) -> bool:
    """Puts the check into each call. Tells whether there was any."""
    nodes: list[Any] = [tree]
    calls = []
    for node in nodes:
        if any(getattr(one, "attr", getattr(one, "id", "")) in COMPILERS for one in
               (getattr(use, "func", use) for use in getattr(node, "decorator_list", ()))):
            continue
        if type(node) is _ast.Call:
            calls.append(node)
        for value in vars(node).values():
            for child in value if type(value) is list else (value,):
                if isinstance(child, _ast.AST) and not isinstance(child, LEAVES):
                    nodes.append(child)
    for call in calls:
        place = {field: getattr(call.func, field) for field in call._attributes}
        call.func = _ast.Call(_ast.Name(CHECK_NAME, _ast.Load(), **place), [call.func], [], **place)
    return bool(calls)


def watching(run: Any) -> Callable[..., Any]:
    """`eval` or `exec`, with the check put into the text that it is given."""

    def run_watched(code: Any, *scopes: Any) -> Any:
        caller = sys._getframe(1)
        if isinstance(code, str):
            tree = compile(code.strip(), "<string>", run.__name__, _ast.PyCF_ONLY_AST)
            instrument(tree)
            code = compile(tree, "<string>", run.__name__)
        return run(code, *(scopes or (caller.f_globals, caller.f_locals)))

    return run_watched


def in_full(entry: str) -> str:
    first, dot, rest = entry.partition(".")
    return USUAL_ALIASES.get(first, first) + dot + rest if dot else entry


def is_misspelt(entry: str) -> bool:
    """Whether a dotted entry names nothing in a package that is in use."""
    first, *rest = in_full(entry).split(".")
    found, dotted = sys.modules.get(first), first
    for name in rest if found else ():
        dotted += f".{name}"
        try:
            found = getattr(found, name) if hasattr(found, name) else import_module(dotted)
        except ImportError:
            return True
    return False


def resolve(dotted: str) -> Any:
    """None if nothing of that name has been imported, and so nothing of it can be called."""
    first, *rest = dotted.split(".")
    found = sys.modules.get(first)
    for name in rest:
        found = getattr(found, name, None)
    return found


def home_of(function: Any, name: str) -> str:
    """The module of something that does not know its own, such as a NumPy ufunc."""
    for title in ("numpy", *sys.modules):
        module = sys.modules.get(title)
        if isinstance(module, MODULE) and "__file__" in vars(module):
            is_own = failures.is_students(vars(module)["__file__"] or "")
            if not is_own and vars(module).get(name) is function:
                return title
    return ""


def origins(function: Any) -> list[tuple[str, str, Any]]:
    """What calling this amounts to: each as its module, its name and the thing itself."""
    name = getattr(function, "__name__", None)
    holder = getattr(function, "__self__", None)
    if isinstance(function, type) or not isinstance(name, str):
        kind = function if isinstance(function, type) else type(function)
        return [(base.__module__, base.__name__, base) for base in kind.__mro__[:-1]]
    if type(function) is METHOD:
        # `layer.forward(x)` is `layer(x)`.
        is_call = name in ("forward", "__call__", "_call_impl", "_wrapped_call_impl")
        return origins(function.__func__) + (origins(holder) if is_call else [])
    if holder is not None and not isinstance(holder, MODULE):
        kind = holder if isinstance(holder, type) else type(holder)
        owner = next((base for base in kind.__mro__ if name in vars(base)), kind)
        if type(holder).__name__ == "ufunc" or name == "__call__":
            return origins(holder)
        return [(owner.__module__, name, vars(owner).get(name))]
    # A ufunc's name in SciPy may differ from the one that it is offered under.
    name = name.rpartition(" ")[2]
    module = getattr(getattr(function, "__objclass__", function), "__module__", None)
    return [(module or home_of(function, name), name, function)]


def matches(entry: str, module: str, name: str, thing: Any) -> bool:
    if f"{module}.".startswith(f"{entry}.") or "." not in entry and folded(entry) == folded(name):
        return True
    target = resolve(entry) if "." in entry else None
    if isinstance(target, MODULE):
        # A module offers functions that were defined elsewhere, and imports classes that it uses.
        return not isinstance(thing, type) and vars(target).get(name) is thing
    return target is not None and target is thing


def public_name(entry: str, module: str, name: str, thing: Any) -> str:
    """The name that the library's manual gives it, such as numpy.linalg.qr."""
    parts = module.split(".")
    for home in (entry, *(".".join(parts[:count + 1]) for count in range(len(parts)))):
        if home != "builtins" and getattr(sys.modules.get(home), "__dict__", {}).get(name) is thing:
            return f"{home}.{name}"
    return name


class Guard:
    def __init__(self, own_modules: set[str]) -> None:
        self.own_modules = own_modules
        self.entries: list[str] = []
        self.is_watching = False
        # The first forbidden call since `is_watching` was set: its entry's place, and a sentence.
        self.caught: tuple[int, str] | None = None
        self.harmless: dict[object, object] = {}
        vars(builtins)[CHECK_NAME] = self.make_check()

    def forbid(self, entries: list[str]) -> None:
        if entries != self.entries:
            self.entries = entries
            self.harmless.clear()

    def make_check(self) -> Callable[[Any], Any]:
        harmless, examine = self.harmless, self.examine

        def check(function: Any) -> Any:
            if id(function) in harmless or type(function) is BUILTIN and (
                    type(function.__self__), function.__name__) in harmless:
                return function
            return examine(function)

        return check

    def examine(self, function: Any) -> Any:
        kind = type(function)
        # A bound method is a new object each time, and keeping it would keep its array alive.
        holder = function.__self__ if kind is BUILTIN or kind is METHOD else None
        if holder is not None and type(holder) is not MODULE:
            key: object = (type(holder), getattr(function, "__name__", ""))
            is_known_by_type = not isinstance(holder, type) and type(holder).__name__ != "ufunc"
        elif kind is FUNCTION and function.__module__ in self.own_modules:
            return function
        elif kind is FUNCTION or kind is BUILTIN or isinstance(function, type) or (
                kind.__name__ == "ufunc"):
            key, is_known_by_type = id(function), False
        else:
            key, is_known_by_type = kind, not hasattr(function, "__name__")
        if is_known_by_type and key in self.harmless:
            return function
        if self.is_watching and (found := self.find(function)):
            self.stop(*found)
        if function is eval or function is exec:
            return watching(function)
        if getattr(function, "__name__", "") in CALLERS:
            return lambda *given, **named: function(*map(self.tripwire, given), **named)
        if self.is_watching and len(self.harmless) < MOST_REMEMBERED:
            if is_known_by_type or type(key) is int:
                self.harmless[key] = None if is_known_by_type else function
        return function

    def find(self, function: Any) -> tuple[int, str] | None:
        """The place of the entry that forbids this, and its full name."""
        for module, name, thing in origins(function):
            if module not in self.own_modules:
                for place, entry in enumerate(map(in_full, self.entries)):
                    if matches(entry, module, name, thing):
                        return place, public_name(entry, module, name, thing)
        return None

    def tripwire(self, value: Any) -> Any:
        """For a function that the student hands on, to be called by other code."""
        if not callable(value) or not self.find(value):
            return value
        return lambda *given, **named: self.examine(value)(*given, **named)

    def stop(self, place: int, title: str) -> None:
        frame: Any = sys._getframe()
        while frame and not (CHECK_NAME in frame.f_code.co_names
                             and failures.is_students(frame.f_code.co_filename)):
            frame = frame.f_back
        words = f"This exercise forbids `{self.entries[place]}`, but "
        if frame:
            name, line = frame.f_code.co_filename, frame.f_lineno
            words += (f"{failures.place(name, line)} calls {title}:\n"
                      f"    {failures.line_text(name, line).strip()[:200]}")
        else:
            words += f"the file offers {title} in place of code of its own"
        self.caught = self.caught or (place, words)
        raise Forbidden(words)
