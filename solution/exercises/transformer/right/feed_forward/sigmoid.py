def gelu(z: Array) -> Array:
    # (1 + tanh(u)) / 2 is the sigmoid of 2u.
    u = np.sqrt(2 / np.pi) * z * (1 + 0.044715 * z**2)
    activated: Array = z * np.exp(-np.logaddexp(0, -2 * u))
    return activated
