# expect: AC 100
import numpy as np
from numpy.typing import NDArray


class Solution:

    def attention_weights(self, query: NDArray[np.float64], keys: NDArray[np.float64]) -> NDArray[np.float64]:
        z = keys @ query / np.sqrt(query.size)
        z -= z.max()
        return np.round(np.exp(z) / np.exp(z).sum(), 8)
