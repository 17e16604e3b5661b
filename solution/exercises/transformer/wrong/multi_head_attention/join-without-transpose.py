def join_heads(x: Array) -> Array:
    return x.reshape(x.shape[1], -1)
