# expect: AC
import math

n, d = map(int, input().split())
query = list(map(float, input().split()))
scores = []
for _ in range(n):
    key = map(float, input().split())
    scores.append(sum(q * k for q, k in zip(query, key)) / math.sqrt(d))
largest = max(scores)
exponentials = [math.exp(score - largest) for score in scores]
total = sum(exponentials)
print(*(value / total for value in exponentials))
