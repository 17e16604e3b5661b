def softmax(x: Array) -> Array:
    powers = np.exp(x - np.max(x, axis=-1, keepdims=True))
    weights: Array = powers / np.sum(powers, axis=-1, keepdims=True)
    return weights
