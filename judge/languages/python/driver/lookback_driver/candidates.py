"""Finds the functions that a loaded file offers, and how to call each."""

from __future__ import annotations

from . import failures

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any, Callable, Iterator

    from .own_functions import OwnFunctions

HAS_STAR_ARGUMENTS = 0x04  # among a code object's flags


def folded(name: str) -> str:
    return name.replace("_", "").lower()


def code_of(function: Any) -> CodeType | None:
    """Past any decorators that say what they wrap."""
    code: CodeType | None = getattr(unwrapped(function), "__code__", None)
    return code


def unwrapped(function: Any) -> Any:
    inner = getattr(function, "__dict__", {}).get("__wrapped__")
    return function if inner is None else unwrapped(inner)


def is_students(function: Any) -> bool:
    code = code_of(function)
    return code is not None and failures.is_students(code.co_filename)


class Candidate:
    """A function, or a method of `owner`."""

    def __init__(self, name: str, function: Any, owner: type | None = None) -> None:
        self.name = name
        self.function = function
        self.owner = owner
        self.title = f"{owner.__name__}.{name}" if owner else name
        self.code = code_of(function)
        self.parameters = self.code.co_varnames[:self.code.co_argcount] if self.code else ()
        # A class method, or a method taken from an instance, has its first argument already.
        if hasattr(function, "__self__"):
            self.parameters = self.parameters[1:]
        self.keywords: tuple[str, ...] = ()

    def __str__(self) -> str:
        keywords = ("*", *self.keywords) if self.keywords else ()
        return f"{self.title}({', '.join(self.parameters + keywords)})"

    def find_keywords(self, names: list[str]) -> None:
        """Its parameters after a `*` take arguments if they must, or if they have their names."""
        if code := self.code:
            optional = getattr(unwrapped(self.function), "__kwdefaults__", None) or {}
            self.keywords = tuple(
                name for name in code.co_varnames[code.co_argcount:][:code.co_kwonlyargcount]
                if name not in optional or folded(name) in map(folded, names))

    def takes(self, count: int) -> bool:
        if self.code is None:
            return True
        count -= len(self.keywords)
        optional = len(getattr(unwrapped(self.function), "__defaults__", None) or ())
        has_room = count <= len(self.parameters) or self.code.co_flags & HAS_STAR_ARGUMENTS
        return bool(has_room) and count >= max(len(self.parameters) - optional, 0)

    def needs_self(self, count: int) -> bool:
        """A method may lack `self`, and a function that was copied out of a class may have it."""
        if self.parameters[:1] == ("self",):
            return True
        return self.owner is not None and not self.takes(count)

    def fits(self, count: int) -> bool:
        return self.takes(count + self.needs_self(count))

    def receivers(self, count: int) -> list[str]:
        """The parameter that takes each argument, or "" where that is *arguments."""
        positional = [*self.parameters[self.needs_self(count):], *[""] * count]
        return [*positional[:count - len(self.keywords)], *self.keywords]

    def annotations(self, count: int) -> list[object]:
        known = getattr(unwrapped(self.function), "__annotations__", {})
        return [known.get(name) for name in self.receivers(count)]

    def order_by_name(self, names: list[str]) -> list[int]:
        """For each parameter, the argument that has its name. Empty unless they all have one."""
        own = list(map(folded, self.receivers(len(names))))
        wanted = list(map(folded, names))
        return list(map(wanted.index, own)) if sorted(own) == sorted(set(wanted)) else []

    def bind(self, count: int, scope: dict[str, Any]) -> Callable[..., Any]:
        """As a function of `count` positional arguments."""
        function, split = self.with_self(count, scope), count - len(self.keywords)
        if not self.keywords:
            return function
        return lambda *values: function(*values[:split], **dict(zip(self.keywords, values[split:])))

    def with_self(self, count: int, scope: dict[str, Any]) -> Callable[..., Any]:
        function, owner = self.function, self.owner
        if not self.needs_self(count):
            plain: Callable[..., Any] = function
            return plain
        if owner is None:
            return lambda *values, **named: function(None, *values, **named)
        new_instance = instance_maker(owner, scope)
        return lambda *values, **named: function(new_instance(), *values, **named)


def instance_maker(owner: Any, scope: dict[str, Any]) -> Callable[[], Any]:
    """A new instance for each call, unless only the file's own code knows how to make one."""
    if Candidate("__init__", owner.__init__).takes(1):
        return lambda: owner()
    made = [value for value in scope.values() if type(value) is owner]
    return lambda: made[-1] if made else owner.__new__(owner)


def methods_of(owner: type) -> Iterator[Candidate]:
    for name in dict.fromkeys(name for base in owner.__mro__ for name in vars(base)):
        if name == "__call__" or not name.startswith("__"):
            method = getattr(owner, name, None)
            if callable(method) and not isinstance(method, type) and is_students(method):
                yield Candidate(name, method, owner)


class Candidates:
    """`named` have the wanted name, the likeliest first. `others` fit too, the last defined first,
    since people write the final version below its drafts and helpers."""

    def __init__(self, own: OwnFunctions, wanted: str, argument_names: list[str]) -> None:
        self.everything: list[Candidate] = []
        for name, value in {**own.scope, **own.functions}.items():
            if isinstance(value, type):
                if value.__module__ == own.scope["__name__"] or name == "Solution":
                    self.everything += methods_of(value)
            elif callable(value) and (name in own.functions or is_students(value)):
                self.everything.append(Candidate(name, value))
        named = [one for one in self.everything if folded(one.name) == folded(wanted)]
        # Another name for a library's function counts only if the student has defined none.
        if any(one.name not in own.borrowed or one.owner for one in named):
            self.everything = [one for one in self.everything
                               if one.name not in own.borrowed or one.owner]
        for candidate in self.everything:
            candidate.find_keywords(argument_names)
        fitting = [one for one in self.everything if one.fits(len(argument_names))]
        named = sorted((one for one in fitting if one in named),
                       key=lambda one: (not is_plain(one, wanted), one.owner is not None,
                                        one.name != wanted))
        self.others = [one for one in reversed(fitting) if one not in named]
        # What is left of the starter code is no answer while there is another.
        self.named = [one for one in named if one.title not in own.stubs] or named
        self.stubs = [one for one in named if one not in self.named]


def is_plain(candidate: Candidate, wanted: str) -> bool:
    """Whether it is where the statement says, and spelt in snake case or camel case."""
    snake = "".join("_" + letter.lower() if letter.isupper() else letter for letter in wanted)
    first, *rest = snake.split("_")
    camel = first + "".join(word.capitalize() for word in rest)
    in_place = candidate.owner is None or candidate.owner.__name__ == "Solution"
    return in_place and candidate.name in (wanted, snake, camel)
