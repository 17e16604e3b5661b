"""The solved copy. A file in wrong/ or right/ is run on top of it, and defines what differs."""
import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
Mask = NDArray[np.bool_]
Cache = tuple[Array, Array, Array]


def softmax(x: Array) -> Array:
    top = np.max(x, axis=-1, keepdims=True)
    powers = np.exp(x - np.where(top == -np.inf, 0, top))
    total = np.sum(powers, axis=-1, keepdims=True)
    weights: Array = powers / np.where(total == 0, 1, total)
    return weights


def masked_scores(q: Array, k: Array, mask: Mask) -> Array:
    return np.where(mask, q @ np.swapaxes(k, -1, -2) / np.sqrt(q.shape[-1]), -np.inf)


def attention(q: Array, k: Array, v: Array, mask: Mask) -> tuple[Array, Array]:
    weights = softmax(masked_scores(q, k, mask))
    return weights @ v, weights


def split_heads(x: Array, heads: int) -> Array:
    return x.reshape(len(x), heads, -1).transpose(1, 0, 2)


def join_heads(x: Array) -> Array:
    return x.transpose(1, 0, 2).reshape(x.shape[1], -1)


def multi_head_attention(x: Array, params: dict[str, Array], heads: int, mask: Mask) -> Array:
    q, k, v = (split_heads(x @ params[name], heads) for name in ("wq", "wk", "wv"))
    out, _ = attention(q, k, v, mask)
    return join_heads(out) @ params["wo"]


def layer_norm_forward(x: Array, gamma: Array, beta: Array) -> tuple[Array, Cache]:
    spread = np.sqrt(np.var(x, axis=1, keepdims=True) + 1e-5)
    normal = (x - np.mean(x, axis=1, keepdims=True)) / spread
    return gamma * normal + beta, (normal, spread, gamma)


def layer_norm_backward(dout: Array, cache: Cache) -> tuple[Array, Array, Array]:
    normal, spread, gamma = cache
    dnormal = dout * gamma
    through_mean = np.mean(dnormal, axis=1, keepdims=True)
    through_variance = normal * np.mean(dnormal * normal, axis=1, keepdims=True)
    dx = (dnormal - through_mean - through_variance) / spread
    return dx, np.sum(dout * normal, axis=0), np.sum(dout, axis=0)


def gelu(z: Array) -> Array:
    activated: Array = z / 2 * (1 + np.tanh(np.sqrt(2 / np.pi) * (z + 0.044715 * z * z * z)))
    return activated


def feed_forward(x: Array, params: dict[str, Array], activation: str) -> Array:
    hidden = x @ params["w1"]
    return (gelu(hidden) if activation == "gelu" else np.maximum(hidden, 0)) @ params["w2"]


def block(x: Array, params: dict[str, Array], heads: int) -> Array:
    normal, _ = layer_norm_forward(x, params["gamma1"], params["beta1"])
    x = x + multi_head_attention(normal, params, heads, np.tri(len(x), dtype=bool))
    normal, _ = layer_norm_forward(x, params["gamma2"], params["beta2"])
    return x + feed_forward(normal, params, "gelu")


def cross_entropy(logits: Array, targets: NDArray[np.int64]) -> tuple[float, Array]:
    rows = np.arange(len(logits))
    shifted = logits - np.max(logits, axis=1, keepdims=True)
    log_weights = shifted - np.log(np.sum(np.exp(shifted), axis=1, keepdims=True))
    dlogits = np.exp(log_weights)
    dlogits[rows, targets] -= 1
    return -np.mean(log_weights[rows, targets]), dlogits / len(logits)


def adamw_step(w: Array, grad: Array, state: dict[str, Array], t: int, lr: float,
               decay: float) -> None:
    state["m"] = 0.9 * state["m"] + 0.1 * grad
    state["v"] = 0.999 * state["v"] + 0.001 * grad * grad
    m, v = state["m"] / (1 - 0.9**t), state["v"] / (1 - 0.999**t)
    w -= lr * (m / (np.sqrt(v) + 1e-8) + decay * w)
