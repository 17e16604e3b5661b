# expect: RE 0 (reads the entries as integers, so it crashes on any fraction)
import math
n, d = map(int, input().split())
q = list(map(int, input().split()))
K = [list(map(int, input().split())) for _ in range(n)]
s = [sum(a*b for a, b in zip(q, k)) / math.sqrt(d) for k in K]
m = max(s)
e = [math.exp(x - m) for x in s]
z = sum(e)
for x in e:
    print(x / z)
