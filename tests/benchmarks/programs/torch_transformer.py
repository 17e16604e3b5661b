"""The parts of `transformer` in PyTorch, for a class that is handed tensors."""
import math

import torch
from torch import Tensor

Weights = dict[str, Tensor]


def softmax(x: Tensor) -> Tensor:
    powers = (x - x.amax(-1, keepdim=True).nan_to_num(neginf=0)).exp()
    return powers / powers.sum(-1, keepdim=True).clamp(min=1)


def attention(q: Tensor, k: Tensor, v: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
    weights = softmax((q @ k.mT / math.sqrt(q.shape[-1])).masked_fill(~mask, -math.inf))
    return weights @ v, weights


def multi_head_attention(x: Tensor, params: Weights, heads: int, mask: Tensor) -> Tensor:
    q, k, v = ((x @ params[name]).view(len(x), heads, -1).transpose(0, 1)
               for name in ("wq", "wk", "wv"))
    return attention(q, k, v, mask)[0].transpose(0, 1).flatten(1) @ params["wo"]


def layer_norm_forward(x: Tensor, gamma: Tensor, beta: Tensor) -> tuple[Tensor, list[Tensor]]:
    centred = x - x.mean(1, keepdim=True)
    scale = (centred.square().mean(1, keepdim=True) + 1e-5).rsqrt()
    return centred * scale * gamma + beta, [centred * scale, scale, gamma]


def layer_norm_backward(dout: Tensor, cache: list[Tensor]) -> tuple[Tensor, Tensor, Tensor]:
    normal, scale, gamma = cache
    g = dout * gamma
    dx = g - g.mean(1, keepdim=True) - normal * (g * normal).mean(1, keepdim=True)
    return dx * scale, (dout * normal).sum(0), dout.sum(0)


def feed_forward(x: Tensor, params: Weights, activation: str) -> Tensor:
    z = x @ params["w1"]
    if activation == "relu":
        return z.relu() @ params["w2"]
    return z / 2 * (1 + (math.sqrt(2 / math.pi) * (z + 0.044715 * z**3)).tanh()) @ params["w2"]


def block(x: Tensor, params: Weights, heads: int) -> Tensor:
    normal, _ = layer_norm_forward(x, params["gamma1"], params["beta1"])
    x = x + multi_head_attention(normal, params, heads, torch.ones(len(x), len(x)).tril().bool())
    normal, _ = layer_norm_forward(x, params["gamma2"], params["beta2"])
    return x + feed_forward(normal, params, "gelu")


def cross_entropy(logits: Tensor, targets: Tensor) -> tuple[Tensor, Tensor]:
    chosen = torch.eye(logits.shape[1])[targets]
    logs = logits - logits.logsumexp(1, keepdim=True)
    return -(chosen * logs).sum() / len(logits), (logs.exp() - chosen) / len(logits)


def adamw_step(w: Tensor, grad: Tensor, state: Weights, t: int, lr: float, decay: float) -> None:
    state["m"] = 0.9 * state["m"] + 0.1 * grad
    state["v"] = 0.999 * state["v"] + 0.001 * grad * grad
    m, v = state["m"] / (1 - 0.9**t), state["v"] / (1 - 0.999**t)
    w -= lr * (m / (v.sqrt() + 1e-8) + decay * w)
