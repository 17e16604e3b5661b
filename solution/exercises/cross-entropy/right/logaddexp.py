# Adds the exponentials two at a time, without ever leaving logarithms.
import numpy as np
from numpy.typing import NDArray


def cross_entropy(logits: NDArray[np.float64], labels: NDArray[np.int64]) -> float:
    log_totals = np.logaddexp.reduce(logits, axis=1)
    return float(np.mean(log_totals) - np.mean([row[label] for row, label in zip(logits, labels)]))
