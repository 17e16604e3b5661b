# %% expect: AC 100
import numpy as np
import matplotlib.pyplot as plt

# %%
def scaled_scores(query, keys):
    return np.tensordot(keys, query, 1) / np.sqrt(len(query))

def attention(query, keys, mask=None):
    s = scaled_scores(query, keys)
    if mask is not None:
        s = np.where(mask, s, -1e9)
    e = np.exp(s - s.max())
    return e / e.sum()

# %% how peaked does it get as d grows?
ds = [2, 8, 32, 128]
peak = [np.mean([attention(np.random.randn(d), np.random.randn(20, d)).max() for _ in range(200)]) for d in ds]
plt.semilogx(ds, peak)
plt.xlabel("d")
plt.show()
