def adamw_step(w: Array, grad: Array, state: dict[str, Array], t: int, lr: float,
               decay: float) -> None:
    w *= 1 - lr * decay
    state["m"] += (1 - 0.9) * (grad - state["m"])
    state["v"] += (1 - 0.999) * (grad**2 - state["v"])
    w -= lr / (1 - 0.9**t) * state["m"] / (np.sqrt(state["v"]) / np.sqrt(1 - 0.999**t) + 1e-8)
