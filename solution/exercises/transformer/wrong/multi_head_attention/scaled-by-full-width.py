def masked_scores(q: Array, k: Array, mask: Mask) -> Array:
    heads, _, width = q.shape
    return np.where(mask, q @ np.swapaxes(k, -1, -2) / np.sqrt(heads * width), -np.inf)
