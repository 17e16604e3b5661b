# expect: AC
import math

def attentionWeights(query, keys):
    scores = [sum(q * k for q, k in zip(query, key)) / len(query) ** 0.5 for key in keys]
    top = max(scores)
    powers = [math.exp(score - top) for score in scores]
    total = sum(powers)
    weights = [power / total for power in powers]
    return weights

if __name__ == "__main__":
    print(attentionWeights(eval(input()), eval(input())))
