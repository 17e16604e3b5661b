import numpy as np
from numpy.typing import NDArray


def cross_entropy(logits: NDArray[np.float64], labels: NDArray[np.int64]) -> float:
    shifted = logits - np.max(logits, axis=1, keepdims=True)
    probabilities = np.exp(shifted) / np.sum(np.exp(shifted), axis=1, keepdims=True)
    log_probabilities = np.log(np.maximum(probabilities, 1e-12))
    return float(-np.mean(log_probabilities[np.arange(len(labels)), labels]))
