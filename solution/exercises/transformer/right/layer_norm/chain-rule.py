def layer_norm_forward(x: Array, gamma: Array, beta: Array) -> tuple[Array, Cache]:
    centred = x - x.sum(axis=1, keepdims=True) / x.shape[1]
    variance = (centred**2).mean(axis=1, keepdims=True) + 1e-5
    return centred * variance**-0.5 * gamma + beta, (centred, variance, gamma)


def layer_norm_backward(dout: Array, cache: Cache) -> tuple[Array, Array, Array]:
    centred, variance, gamma = cache
    dvariance = -0.5 * (dout * gamma * centred).sum(axis=1, keepdims=True) * variance**-1.5
    dcentred = dout * gamma * variance**-0.5 + 2 * centred * dvariance / centred.shape[1]
    dx = dcentred - dcentred.mean(axis=1, keepdims=True)
    return dx, (dout * centred * variance**-0.5).sum(axis=0), dout.sum(axis=0)
