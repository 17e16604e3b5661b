# expect: AC 100
# form: program
import math, sys
def attention_weights(query, keys, d):
    s = [sum(a*b for a, b in zip(query, k))/math.sqrt(d) for k in keys]
    m = max(s); e = [math.exp(x-m) for x in s]; t = sum(e)
    return [x/t for x in e]
def main():
    n, d = map(int, input().split())
    q = list(map(float, input().split()))
    keys = [list(map(float, input().split())) for _ in range(n)]
    print(*attention_weights(q, keys, d))
if __name__ == "__main__":
    main()
