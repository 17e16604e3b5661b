"""Puts one slip at a time into right solutions, and records what Python itself makes of each.

    make_slips.py MANIFEST SEED SLIPS_EACH FOLDER SOLUTION...

A solution's name starts with what its author hands it: lists, numpy or torch. Each copy is written
to FOLDER. The output is JSON: for each copy, the exception that it raises on the first example that
it gets wrong, with the line, or null if it raises none.
"""

import ast
import json
import random
import sys
import tomllib
import traceback
import warnings
from pathlib import Path

import numpy
import torch

CONVERTERS = {"lists": lambda value: json.loads(json.dumps(value)), "numpy": numpy.array,
              "torch": lambda value: torch.from_numpy(numpy.array(value))}


def misspelt(word, chance):
    at = chance.randrange(len(word))
    return word[:at] + word[at] + word[at:]


def slips_of(node, variables, chance):
    """Each is a field of the node, and a wrong value for it."""
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
        yield "id", misspelt(node.id, chance)
        if node.id in variables:
            yield "id", chance.choice(variables)
    elif isinstance(node, ast.Attribute):
        yield "attr", misspelt(node.attr, chance)
    elif isinstance(node, ast.keyword) and node.arg:
        yield "arg", misspelt(node.arg, chance)
    elif isinstance(node, ast.Call):
        for field in ("args", "keywords"):
            if getattr(node, field):
                yield field, getattr(node, field)[:-1]
    elif isinstance(node, ast.Constant) and type(node.value) is int:
        yield "value", node.value + chance.choice([-1, 1])
    elif isinstance(node, ast.BinOp):
        yield "op", chance.choice([ast.Add, ast.Sub, ast.Mult, ast.Div, ast.MatMult, ast.BitXor])()
    if isinstance(getattr(node, "value", None), ast.Call):
        yield "value", node.value.func


def copies_of(text, count, chance):
    tree = ast.parse(text)
    slips = []
    for function in (one for one in ast.walk(tree) if isinstance(one, ast.FunctionDef)):
        nodes = [node for statement in function.body for node in ast.walk(statement)]
        variables = sorted({one.arg for one in function.args.args} | {
            one.id for one in nodes if isinstance(one, ast.Name) and type(one.ctx) is ast.Store})
        slips += [(node, *slip) for node in nodes for slip in slips_of(node, variables, chance)]
    for node, field, wrong in chance.sample(slips, min(count, len(slips))):
        right = getattr(node, field)
        setattr(node, field, wrong)
        yield ast.unparse(tree) + "\n"
        setattr(node, field, right)


def caller(text, name, manifest, kind):
    scope = {"__name__": "solution"}
    exec(compile(text, name, "exec"), scope)
    function = scope.get(manifest["function"]) or getattr(scope["Solution"](), manifest["function"])
    return lambda example: function(
        *[CONVERTERS[kind](example[argument["name"]]) for argument in manifest["arguments"]])


def is_close(got, right):
    try:
        got, right = numpy.array(got, dtype=float), numpy.array(right, dtype=float)
    except (TypeError, ValueError):
        return False
    return got.shape == right.shape and numpy.allclose(got, right, rtol=0, atol=1e-6)


def first_exception(call, right_call, name, examples):
    for example in examples:
        try:
            got = call(example)
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)
            return {"line": [frame.lineno for frame in frames if frame.filename == name][-1],
                    "exception": f"{type(error).__name__}: {error}".splitlines()[0].strip()}
        if not is_close(got, right_call(example)):
            break
    return None


def main(manifest_path, seed, count, folder, *solutions):
    warnings.simplefilter("ignore")
    manifest = tomllib.loads(Path(manifest_path).read_text())
    chance = random.Random(seed)
    Path(folder).mkdir()
    outcomes = {}
    for solution in sorted(map(Path, solutions)):
        text, kind = solution.read_text(), solution.name.partition("_")[0]
        right_call = caller(text, "right", manifest, kind)
        for number, copy in enumerate(copies_of(text, int(count), chance)):
            name = f"{solution.stem}_{number}.py"
            Path(folder, name).write_text(copy)
            outcomes[name] = first_exception(caller(copy, name, manifest, kind), right_call, name,
                                             manifest["examples"])
    print(json.dumps(outcomes))


if __name__ == "__main__":
    main(*sys.argv[1:])
