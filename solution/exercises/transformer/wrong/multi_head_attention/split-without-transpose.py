def split_heads(x: Array, heads: int) -> Array:
    return x.reshape(heads, len(x), -1)
