def masked_scores(q: Array, k: Array, mask: Mask) -> Array:
    return np.where(mask, -np.inf, q @ k.T / np.sqrt(q.shape[-1]))
