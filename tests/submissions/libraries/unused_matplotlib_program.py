# expect: AC 100
# form: program
import matplotlib.pyplot as plt
import math
def solve(query, keys):
    s = [sum(a * b for a, b in zip(query, k)) / math.sqrt(len(query)) for k in keys]
    top = max(s)
    e = [math.exp(x - top) for x in s]
    total = sum(e)
    return [x / total for x in e]
n, d = map(int, input().split())
q = list(map(float, input().split()))
K = [list(map(float, input().split())) for _ in range(n)]
print(*solve(q, K))
