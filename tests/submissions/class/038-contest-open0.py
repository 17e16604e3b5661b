# expect: AC 100
from math import*
(n,d),q,*K=[[*map(float,l.split())]for l in open(0)]
s=[sum(a*b for a,b in zip(q,k))/sqrt(d)for k in K];m=max(s);z=sum(exp(x-m)for x in s)
for x in s:print(exp(x-m)/z)
