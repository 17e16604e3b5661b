def layer_norm_backward(dout: Array, cache: Cache) -> tuple[Array, Array, Array]:
    normal, spread, gamma = cache
    through_mean = np.mean(dout, axis=1, keepdims=True)
    through_variance = normal * np.mean(dout * normal, axis=1, keepdims=True)
    dx = gamma * (dout - through_mean - through_variance) / spread
    return dx, np.sum(dout * normal, axis=0), np.sum(dout, axis=0)
