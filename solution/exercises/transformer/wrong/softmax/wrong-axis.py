def softmax(x: Array) -> Array:
    top = np.max(x, axis=0, keepdims=True)
    powers = np.exp(x - np.where(top == -np.inf, 0, top))
    total = np.sum(powers, axis=0, keepdims=True)
    weights: Array = powers / np.where(total == 0, 1, total)
    return weights
