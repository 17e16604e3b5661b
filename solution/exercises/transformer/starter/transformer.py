from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
Mask = NDArray[np.bool_]


def softmax(x: Array) -> Array:
    """Each row's weights. A row that is all -inf gives zeros."""
    raise NotImplementedError


def attention(q: Array, k: Array, v: Array, mask: Mask) -> tuple[Array, Array]:
    """Return (out, weights). Query i may see key j where mask[i, j] is true."""
    raise NotImplementedError


def multi_head_attention(x: Array, params: dict[str, Array], heads: int, mask: Mask) -> Array:
    """params holds wq, wk, wv and wo."""
    raise NotImplementedError


def layer_norm_forward(x: Array, gamma: Array, beta: Array) -> tuple[Array, Any]:
    """Return (out, cache). The cache is whatever the backward pass needs."""
    raise NotImplementedError


def layer_norm_backward(dout: Array, cache: Any) -> tuple[Array, Array, Array]:
    """Return (dx, dgamma, dbeta)."""
    raise NotImplementedError


def feed_forward(x: Array, params: dict[str, Array], activation: str) -> Array:
    """params holds w1 and w2. activation is "relu" or "gelu"."""
    raise NotImplementedError


def block(x: Array, params: dict[str, Array], heads: int) -> Array:
    """params holds the weights of both layers, and gamma1, beta1, gamma2 and beta2."""
    raise NotImplementedError


def cross_entropy(logits: Array, targets: NDArray[np.int64]) -> tuple[float, Array]:
    """Return (loss, dlogits)."""
    raise NotImplementedError


def adamw_step(w: Array, grad: Array, state: dict[str, Array], t: int, lr: float,
               decay: float) -> None:
    """Change w, state["m"] and state["v"]. The steps t are counted from 1."""
    raise NotImplementedError
