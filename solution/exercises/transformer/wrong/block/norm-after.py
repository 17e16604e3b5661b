def block(x: Array, params: dict[str, Array], heads: int) -> Array:
    x = x + multi_head_attention(x, params, heads, np.tri(len(x), dtype=bool))
    x, _ = layer_norm_forward(x, params["gamma1"], params["beta1"])
    x = x + feed_forward(x, params, "gelu")
    return layer_norm_forward(x, params["gamma2"], params["beta2"])[0]
