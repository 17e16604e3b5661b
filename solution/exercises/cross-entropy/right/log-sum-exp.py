import math


def cross_entropy(logits: list[list[float]], labels: list[int]) -> float:
    loss = 0.0
    for row, label in zip(logits, labels):
        top = max(row)
        loss += top + math.log(sum(math.exp(logit - top) for logit in row)) - row[label]
    return loss / len(logits)
