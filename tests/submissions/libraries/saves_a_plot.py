# expect: AC 100
# form: function
# printed: saved True
import os
import matplotlib.pyplot as plt
import math

def attentionWeights(query, keys):
    scores = [sum(q * k for q, k in zip(query, key)) / len(query) ** 0.5 for key in keys]
    top = max(scores)
    powers = [math.exp(score - top) for score in scores]
    total = sum(powers)
    return [power / total for power in powers]

def plot():
    plt.bar([0, 1], attentionWeights([1], [[3], [4]]))
    plt.title("Weights")
    plt.savefig("weights.png")
    plt.show()
    print("saved", os.path.getsize("weights.png") > 0)

plot()
