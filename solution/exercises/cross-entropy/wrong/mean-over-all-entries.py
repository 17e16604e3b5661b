import numpy as np
from numpy.typing import NDArray


def cross_entropy(logits: NDArray[np.float64], labels: NDArray[np.int64]) -> float:
    shifted = logits - np.max(logits, axis=1, keepdims=True)
    log_probabilities = shifted - np.log(np.sum(np.exp(shifted), axis=1, keepdims=True))
    one_hot = np.eye(len(logits[0]))[labels]
    return float(-np.mean(one_hot * log_probabilities))
