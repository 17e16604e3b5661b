"""Looks for a bug with Hypothesis, as `lookback fuzz` does: EXERCISE FILE SEED SECONDS MOST_SIZE.

The strategies draw from the manifest's own sizes and ranges, and answers are held to its tolerance.
It prints the CPU seconds of searching and shrinking, the cases that it tried, and the
counterexample's count of numbers.
"""

import json
import runpy
import sys
import time
import tomllib
from pathlib import Path
from typing import Any

import numpy as np
from hypothesis import HealthCheck, assume, given, seed, settings, strategies
from hypothesis.extra.numpy import arrays


class OutOfTime(BaseException):
    """Ends the search. Hypothesis would take an Exception for a finding."""


def argument_strategy(argument: dict[str, Any], sizes: dict[str, int]) -> Any:
    shape = [sizes[axis] for axis in argument["shape"]]
    if argument.get("type") == "index":
        return arrays(np.int64, shape, elements=strategies.integers(0, sizes[argument["of"]] - 1))
    elements = strategies.floats(*argument["range"])
    if "also" in argument:
        elements |= strategies.sampled_from(argument["also"])
    return arrays(np.float64, shape, elements=elements)


def case_strategy(manifest: dict[str, Any], most_size: int) -> Any:
    sizes = {size["name"]: strategies.integers(*(min(end, most_size) for end in size["range"]))
             for size in manifest["sizes"]}
    return strategies.fixed_dictionaries(sizes).flatmap(lambda drawn: strategies.tuples(
        *(argument_strategy(argument, drawn) for argument in manifest["arguments"])))


def search(exercise: Path, file: str, seed_number: int, most_seconds: float,
           most_size: int) -> dict[str, Any]:
    manifest = tomllib.loads((exercise / "exercise.toml").read_text())
    reference = runpy.run_path(str(exercise / "reference.py"))[manifest["function"]]
    buggy = runpy.run_path(file)[manifest["function"]]
    failing_counts: list[int] = []
    cases = 0

    @seed(seed_number)
    @settings(max_examples=10**9, deadline=None, database=None, report_multiple_bugs=False,
              suppress_health_check=list(HealthCheck))
    @given(case_strategy(manifest, most_size))
    def agrees(case: tuple[Any, ...]) -> None:
        if not failing_counts and time.process_time() - start > most_seconds:
            raise OutOfTime
        nonlocal cases
        cases += 1
        expected = reference(*case)
        assume(np.isfinite(expected).all())
        if not np.allclose(buggy(*case), expected, atol=manifest["tolerance"],
                           rtol=manifest.get("relative_tolerance", 0)):
            failing_counts.append(sum(array.size for array in case))
            raise AssertionError

    start = time.process_time()
    try:
        agrees()
    except (AssertionError, OutOfTime):
        pass
    # Hypothesis runs its smallest case last.
    return {"seconds": time.process_time() - start, "cases": cases,
            "numbers": failing_counts[-1] if failing_counts else None}


if __name__ == "__main__":
    np.seterr(all="ignore")
    print(json.dumps(search(Path(sys.argv[1]), sys.argv[2], int(sys.argv[3]), float(sys.argv[4]),
                            int(sys.argv[5]))))
