def block(x: Array, params: dict[str, Array], heads: int) -> Array:
    positions = np.arange(len(x))
    mask = positions[:, None] >= positions
    x += multi_head_attention(layer_norm_forward(x, params["gamma1"], params["beta1"])[0], params,
                              heads, mask)
    x += feed_forward(layer_norm_forward(x, params["gamma2"], params["beta2"])[0], params, "gelu")
    return x
