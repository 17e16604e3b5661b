def softmax(x: Array) -> Array:
    powers = np.exp(x)
    total = np.sum(powers, axis=-1, keepdims=True)
    weights: Array = powers / np.where(total == 0, 1, total)
    return weights
