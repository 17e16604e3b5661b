def multi_head_attention(x: Array, params: dict[str, Array], heads: int, mask: Mask) -> Array:
    out = np.zeros_like(x)
    for columns in np.split(np.arange(x.shape[1]), heads):
        q, k, v = (x @ params[name][:, columns] for name in ("wq", "wk", "wv"))
        scores = q @ k.T / np.sqrt(len(columns))
        top = np.max(scores, axis=1, keepdims=True, where=mask, initial=-np.inf)
        powers = np.exp(scores - top, where=mask, out=np.zeros_like(scores))
        out += powers @ v / np.maximum(powers.sum(axis=1, keepdims=True), 1) @ params["wo"][columns]
    return out
