# expect: AC 100
# form: function
import math

class Attention:
    def __init__(self, power):
        self.power = power

    def attention_weights(self, query, keys):
        scores = [sum(q * k for q, k in zip(query, key)) / len(query) ** self.power for key in keys]
        top = max(scores)
        powers = [math.exp(score - top) for score in scores]
        total = sum(powers)
        return [power / total for power in powers]

layer = Attention(0.5)
