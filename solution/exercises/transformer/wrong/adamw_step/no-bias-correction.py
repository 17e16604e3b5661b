def adamw_step(w: Array, grad: Array, state: dict[str, Array], t: int, lr: float,
               decay: float) -> None:
    state["m"] = 0.9 * state["m"] + 0.1 * grad
    state["v"] = 0.999 * state["v"] + 0.001 * grad * grad
    w -= lr * (state["m"] / (np.sqrt(state["v"]) + 1e-8) + decay * w)
