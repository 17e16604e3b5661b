# expect: AC 100
# form: function
# note: NumPy arrays, as annotated
import numpy as np

def attentionWeights(query: np.ndarray, keys: np.ndarray) -> np.ndarray:
    scores = keys @ query / np.sqrt(len(query))
    powers = np.exp(scores - scores.max())
    return powers / powers.sum()
