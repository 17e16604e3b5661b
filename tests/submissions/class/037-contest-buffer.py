# expect: AC 100
import sys, threading
from math import exp, sqrt
sys.setrecursionlimit(1 << 20)

def solve():
    data = sys.stdin.buffer.read().split()
    n, d = int(data[0]), int(data[1])
    v = list(map(float, data[2:]))
    sc = [sum(v[j] * v[d + i * d + j] for j in range(d)) / sqrt(d) for i in range(n)]
    mx = max(sc)
    z = sum(exp(x - mx) for x in sc)
    sys.stdout.write("\n".join("%.10f" % (exp(x - mx) / z) for x in sc) + "\n")

threading.Thread(target=solve).start()
