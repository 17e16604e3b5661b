"""How the judge calls the parts that need more than `student.function(*arguments)`.

Each function here has the name of a part. It takes the student's module, then the part's arguments
in the manifest's order, and returns what is compared. The reference is called in the same way.
This file runs in the student's process, so it is public: keep answers out of it.
"""
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
Mask = NDArray[np.bool_]


def attention(student: Any, q: Array, k: Array, v: Array, mask: Mask) -> dict[str, Array]:
    # A tuple's members are called 0 and 1 in messages. A dict gives them names.
    out, weights = student.attention(q, k, v, mask)
    return {"out": out, "weights": weights}


def multi_head_attention(student: Any, x: Array, wq: Array, wk: Array, wv: Array, wo: Array,
                         heads: int, mask: Mask) -> Any:
    # The judge makes only arrays, so a dict is put together here.
    return student.multi_head_attention(x, dict(wq=wq, wk=wk, wv=wv, wo=wo), heads, mask)


def layer_norm(student: Any, x: Array, gamma: Array, beta: Array, dout: Array) -> dict[str, Array]:
    # The cache is passed on and not returned, so students may keep what they like in it.
    out, cache = student.layer_norm_forward(x, gamma, beta)
    dx, dgamma, dbeta = student.layer_norm_backward(dout, cache)
    return {"out": out, "dx": dx, "dgamma": dgamma, "dbeta": dbeta}


def feed_forward(student: Any, x: Array, w1: Array, w2: Array, activation: str) -> Any:
    return student.feed_forward(x, dict(w1=w1, w2=w2), activation)


def block(student: Any, x: Array, wq: Array, wk: Array, wv: Array, wo: Array, w1: Array, w2: Array,
          gamma1: Array, beta1: Array, gamma2: Array, beta2: Array, heads: int) -> Any:
    params = dict(wq=wq, wk=wk, wv=wv, wo=wo, w1=w1, w2=w2,
                  gamma1=gamma1, beta1=beta1, gamma2=gamma2, beta2=beta2)
    return student.block(x, params, heads)


def cross_entropy(student: Any, logits: Array, targets: NDArray[np.int64]) -> dict[str, Array]:
    loss, dlogits = student.cross_entropy(logits, targets)
    return {"loss": loss, "dlogits": dlogits}


def adamw_step(student: Any, w: Array, grads: Array, lr: float, decay: float) -> dict[str, Array]:
    # Several steps show whether state is kept. The function works in place, so what is compared
    # is its arguments afterwards.
    state = {"m": 0 * w, "v": 0 * w}
    for t, grad in enumerate(grads, start=1):
        student.adamw_step(w, grad, state, t, lr, decay)
    return {"w": w, "m": state["m"], "v": state["v"]}
