def block(x: Array, params: dict[str, Array], heads: int) -> Array:
    normal, _ = layer_norm_forward(x, params["gamma1"], params["beta1"])
    x = x + multi_head_attention(normal, params, heads, np.full((len(x), len(x)), True))
    normal, _ = layer_norm_forward(x, params["gamma2"], params["beta2"])
    return x + feed_forward(normal, params, "gelu")
