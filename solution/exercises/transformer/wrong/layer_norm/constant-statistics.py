def layer_norm_backward(dout: Array, cache: Cache) -> tuple[Array, Array, Array]:
    normal, spread, gamma = cache
    return dout * gamma / spread, np.sum(dout * normal, axis=0), np.sum(dout, axis=0)
