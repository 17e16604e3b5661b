def gelu(z: Array) -> Array:
    return np.maximum(z, 0)
