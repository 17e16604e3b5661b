# expect: WA 0 (d**1/2 is d/2, which is the root of d only when d is 4)
from math import exp
n, d = map(int, input().split())
q = [*map(float, input().split())]
s = [sum(a*b for a, b in zip(q, map(float, input().split()))) / (d**1/2) for _ in range(n)]
m = max(s)
z = sum(exp(x-m) for x in s)
print(*(exp(x-m)/z for x in s))
