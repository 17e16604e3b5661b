"""Attention weights.

expect: AC 100
"""
import argparse
import json
import logging
from dataclasses import dataclass
from math import exp, sqrt

logging.basicConfig(level=logging.DEBUG)
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Scored:
    index: int
    score: float


def attention_weights(query, keys):
    """
    >>> attention_weights([0, 0], [[3, 1], [-2, 5]])
    [0.5, 0.5]
    """
    if any(len(k) != len(query) for k in keys):
        raise ValueError("dimension mismatch")
    scored = [Scored(i, sum(a * b for a, b in zip(query, k)) / sqrt(len(query))) for i, k in enumerate(keys)]
    best = max(scored, key=lambda s: s.score)
    log.debug("best key: %s", best)
    z = sum(exp(s.score - best.score) for s in scored)
    return tuple(exp(s.score - best.score) / z for s in scored)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("file")
    with open(parser.parse_args().file) as f:
        print(attention_weights(**json.load(f)))
