# expect: WA 0
# says: is not run when the file is loaded
import math

if __name__ == "__main__":
    def attentionWeights(query, keys):
        scores = [sum(q * k for q, k in zip(query, key)) / len(query) ** 0.5 for key in keys]
        top = max(scores)
        powers = [math.exp(score - top) for score in scores]
        total = sum(powers)
        return [power / total for power in powers]
