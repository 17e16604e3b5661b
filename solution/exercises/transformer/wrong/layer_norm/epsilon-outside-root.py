def layer_norm_forward(x: Array, gamma: Array, beta: Array) -> tuple[Array, Cache]:
    spread = np.std(x, axis=1, keepdims=True) + 1e-5
    normal = (x - np.mean(x, axis=1, keepdims=True)) / spread
    return gamma * normal + beta, (normal, spread, gamma)
