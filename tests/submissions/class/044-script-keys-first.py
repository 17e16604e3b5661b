# expect: AC 100
import numpy as np

def compute_attention(keys, query):
    K = np.array(keys)
    scores = K.dot(query) / np.sqrt(K.shape[1])
    p = np.exp(scores - scores.max())
    return p / p.sum()

def test_example():
    np.testing.assert_allclose(compute_attention([[3, 1], [-2, 5]], [0, 0]), [.5, .5])

test_example()
print("All tests passed ✅")
