# expect: AC 100
# form: program
import sys, math
t = sys.stdin.read().split()
n, d = int(t[0]), int(t[1])
v = list(map(float, t[2:]))
q = v[:d]
s = [math.fsum(a*b for a, b in zip(q, v[d*(i+1):d*(i+2)]))/math.sqrt(d) for i in range(n)]
m = max(s); e = [math.exp(x-m) for x in s]; z = sum(e)
print(*[x/z for x in e])
exit (0)
