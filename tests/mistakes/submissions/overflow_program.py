# expect: RE - overflow
import math

n, d = map(int, input().split())
query = list(map(float, input().split()))
terms = []
for _ in range(n):
    key = map(float, input().split())
    terms.append(math.e ** (sum(q * k for q, k in zip(query, key)) / d ** 0.5))
share = 1 / math.fsum(terms)
print([term * share for term in terms])
