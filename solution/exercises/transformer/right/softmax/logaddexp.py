def softmax(x: Array) -> Array:
    log_total = np.logaddexp.reduce(x, axis=-1, keepdims=True)
    weights: Array = np.exp(x - np.where(np.isfinite(log_total), log_total, 0))
    return weights
