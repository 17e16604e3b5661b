def adamw_step(w: Array, grad: Array, state: dict[str, Array], t: int, lr: float,
               decay: float) -> None:
    grad = grad + decay * w
    state["m"] = 0.9 * state["m"] + 0.1 * grad
    state["v"] = 0.999 * state["v"] + 0.001 * grad * grad
    m, v = state["m"] / (1 - 0.9**t), state["v"] / (1 - 0.999**t)
    w -= lr * m / (np.sqrt(v) + 1e-8)
