def cross_entropy(logits: Array, targets: NDArray[np.int64]) -> tuple[float, Array]:
    chosen = np.eye(logits.shape[1], dtype=bool)[targets]
    log_weights = logits - np.logaddexp.reduce(logits, axis=1, keepdims=True)
    return -np.mean(log_weights[chosen]), (np.exp(log_weights) - chosen) / len(logits)
