import numpy as np
from numpy.typing import NDArray


def cross_entropy(logits: NDArray[np.float64], labels: NDArray[np.int64]) -> float:
    log_probabilities = logits - np.log(np.sum(np.exp(logits), axis=1, keepdims=True))
    return float(-np.mean(log_probabilities[np.arange(len(labels)), labels]))
