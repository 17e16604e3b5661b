def attention(q: Array, k: Array, v: Array, mask: Mask) -> tuple[Array, Array]:
    weights = np.zeros(mask.shape)
    for query, seen, row in zip(q / np.sqrt(q.shape[1]), mask, weights):
        if seen.any():
            scores = k[seen] @ query
            row[seen] = np.exp(scores - scores.max())
            row /= row.sum()
    return weights @ v, weights
