# expect: AC 100
import math
n,d=map(int,input().split())
q=list(map(float,input().split()))
a=[]
for _ in range(n):
    k=list(map(float,input().split()))
    a.append(sum(x*y for x,y in zip(q,k))/d**.5)
m=max(a)
a=[math.exp(x-m) for x in a]
s=sum(a)
print(*[x/s for x in a])
