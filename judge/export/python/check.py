"""Checks your work on the examples. The hidden tests go further.

    python3 check.py              every part
    python3 check.py NAME ...     only these parts
    python3 check.py FILE ...     this .py or .ipynb file, if the work is a single file
"""
import json
import os
import signal
import subprocess
import sys
import tempfile
from importlib import import_module, util
from typing import Any, Dict, List

HERE = os.path.dirname(os.path.abspath(__file__))
CHECKER, ROOT = os.path.join(HERE, ".checker"), os.path.join(HERE, "starter")
sys.path[0] = CHECKER
sys.dont_write_bytecode = True

from homework_examples import Part, Work, count_right, print_total  # noqa: E402
from lookback_driver import forbidding, homework, members, modules, source  # noqa: E402

Data = Dict[str, Any]
# A process that has checked its parts adds the number of right ones to this exit status.
CHECKED = 100
MOST_PARTS_AT_ONCE = 100
LOADING_SECONDS = 30


class JudgedWork(Work):
    """Loaded as the judge loads it: without its demo code, and with forbidden calls caught."""

    def __init__(self, data: Data, parts: List[Data], path: str) -> None:
        first = parts[0]
        self.places = {part["function"]: place for place, part in enumerate(parts)}
        self.work = homework.Homework({
            "module": first["module"], "path": path, "parts": parts, "kind": first["kind"],
            "single": first["single"], "authors": False, "changes": "", "skipped": [],
            "calls": os.path.join(CHECKER, "calls.py") if data["calls"] else "",
            "unwatched": data["given"], "seconds": LOADING_SECONDS})

    def answer(self, part: Part, kind: str, values: List[Any]) -> Any:
        function = self.work.choose(self.places[part.function], kind, part.data["single"])
        return self.work.call(function, values, members.flatten)

    def describe(self, error: BaseException) -> str:
        if isinstance(error, (forbidding.Forbidden, modules.Undefined)):
            return str(error.args[-1])
        # The traceback starts with the checker's own calls, which tell a student nothing.
        entry = error.__traceback__
        while entry and entry.tb_frame.f_globals.get("__name__") in (__name__, Part.__module__):
            entry = entry.tb_next
        _, text = self.work.failure(error.with_traceback(entry))
        return "\n    ".join(text.strip().splitlines())


def write_code_of(notebook: str, path: str) -> None:
    with open(notebook, encoding="utf-8-sig") as saved, open(path, "w", encoding="utf-8") as code:
        cells = [cell for cell in json.load(saved)["cells"] if cell["cell_type"] == "code"]
        for number, cell in enumerate(cells, 1):
            code.write(f"{source.CELL_MARK}{number}]\n{''.join(cell['source'])}\n\n")


def imported(module: str, path: str) -> Any:
    sys.path.append(ROOT)
    if module:
        return import_module(module)
    spec: Any = util.spec_from_file_location("submission", path)
    loaded = sys.modules["submission"] = util.module_from_spec(spec)
    spec.loader.exec_module(loaded)
    return loaded


def check_module(data: Data, parts: List[Data], path: str) -> int:
    """Gives the number of parts that are right."""
    os.chdir(ROOT)
    if parts[0]["kind"] == "torch":
        import_module("torch")
    # The judge's loader needs a timer that Windows lacks.
    if not hasattr(signal, "setitimer"):
        return count_right(Work(imported(parts[0]["module"], path), data["calls"]), parts,
                           data["compare"])
    work = JudgedWork(data, parts, path)
    try:
        work.work.load()
    except Exception as error:
        print(f"{os.path.basename(path)} does not load: {work.describe(error)}")
        return 0
    return count_right(work, parts, data["compare"])


def check_all(parts: List[Data], file: str) -> int:
    """A process for each module, as the judge has."""
    groups: Dict[Any, List[str]] = {}
    for place, part in enumerate(parts):
        key = (part["path"] or file, part["single"], place // MOST_PARTS_AT_ONCE)
        groups.setdefault(key, []).append(part["function"])
    right = 0
    for (path, *_), names in groups.items():
        status = subprocess.call([sys.executable, __file__, "--load", path, *names])
        if not CHECKED <= status <= CHECKED + len(names):
            print(f"Python stopped before it had checked all of {', '.join(names)}.")
        else:
            right += status - CHECKED
    print_total(right, len(parts))
    return int(right < len(parts))


def main(words: List[str]) -> int:
    with open(os.path.join(CHECKER, "examples.json"), encoding="utf-8") as saved:
        data = json.load(saved)
    parts = {part["function"]: part for part in data["parts"]}
    if words[:1] == ["--load"]:
        return CHECKED + check_module(data, [parts[name] for name in words[2:]], words[1])
    file = os.path.join(ROOT, data["file"])
    if data["file"] and words and os.path.isfile(words[0]):
        file = os.path.abspath(words.pop(0))
    if not set(words) <= set(parts):
        sys.exit(f"{__doc__}\nThe parts are {', '.join(parts)}.")
    with tempfile.TemporaryDirectory() as folder:
        if file.endswith(".ipynb"):
            notebook, file = file, os.path.join(folder, "notebook.py")
            write_code_of(notebook, file)
        return check_all([parts[name] for name in words or parts], file)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
