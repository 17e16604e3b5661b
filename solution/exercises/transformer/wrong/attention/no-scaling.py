def masked_scores(q: Array, k: Array, mask: Mask) -> Array:
    return np.where(mask, q @ k.T, -np.inf)
