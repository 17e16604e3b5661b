def cross_entropy(logits: Array, targets: NDArray[np.int64]) -> tuple[float, Array]:
    chosen = np.eye(logits.shape[1], dtype=bool)[targets]
    powers = np.exp(logits - np.max(logits, axis=1, keepdims=True))
    weights = powers / np.sum(powers, axis=1, keepdims=True)
    return -np.mean(np.log(weights[chosen])), (weights - chosen) / len(logits)
