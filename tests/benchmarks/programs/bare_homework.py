"""The baseline for a class of notebooks: one interpreter, with no sandbox and no checker.

    bare_homework.py pack CASES.json CASES.pickle    once, so that reading the cases costs little
    bare_homework.py numpy|torch CASES.pickle CALLS.py NOTEBOOK
"""
import json
import pickle
import sys
import types

import numpy as np


def pack(source: str, target: str) -> None:
    with open(source) as text, open(target, "wb") as packed:
        pickle.dump({
            part: [[np.array(entries, dtype) if isinstance(entries, list) else entries
                    for dtype, entries in case] for case in cases]
            for part, cases in json.load(text).items()}, packed)


def module_of(code: str) -> types.ModuleType:
    module = types.ModuleType("loaded")
    exec(code, module.__dict__)
    return module


def run(arrays: str, cases_path: str, calls_path: str, notebook_path: str) -> None:
    with open(cases_path, "rb") as packed, open(calls_path) as text, open(notebook_path) as cells:
        parts, calls = pickle.load(packed), module_of(text.read())
        student = module_of("\n".join(cell["source"] for cell in json.load(cells)["cells"]))
    if arrays == "torch":
        import torch
        torch.set_default_dtype(torch.float64)
        torch.set_num_threads(1)
    np.seterr(all="ignore")
    for name, cases in parts.items():
        for case in cases:
            if arrays == "torch":
                case = [torch.from_numpy(a) if isinstance(a, np.ndarray) else a for a in case]
            if hasattr(calls, name):
                getattr(calls, name)(student, *case)
            else:
                getattr(student, name)(*case)


if __name__ == "__main__":
    if sys.argv[1] == "pack":
        pack(*sys.argv[2:])
    else:
        run(*sys.argv[1:])
