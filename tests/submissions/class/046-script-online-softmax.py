# expect: AC 100
# one-pass normaliser, as in flash attention
import math

def attention_weights(query, keys):
    m, l, seen = float('-inf'), 0.0, []
    for k in keys:
        s = sum(x * y for x, y in zip(query, k)) / math.sqrt(len(query))
        m_new = max(m, s)
        l = l * math.exp(m - m_new) + math.exp(s - m_new)
        m = m_new
        seen.append(s)
    return (math.exp(s - m) / l for s in seen)

if __name__ == "__main__":
    print(list(attention_weights([1, 0, 1, 0], [[2, 0, 2, 0], [0, 1, 0, 1], [1, 1, 1, 1]])))
