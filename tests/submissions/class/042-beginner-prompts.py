# expect: AC 100
# Homework 3 – attention
import math

def attentionWeights(query, keys):
    scores = []
    for key in keys:
        total = 0
        for i in range(0, len(query)):
            total = total + query[i] * key[i]
        scores.append(total / math.sqrt(len(query)))
    print("scores are", scores)
    biggest = scores[0]
    for s in scores:
        if s > biggest:
            biggest = s
    sum = 0
    for s in scores:
        sum = sum + math.exp(s - biggest)
    list = []
    for s in scores:
        list.append(math.exp(s - biggest) / sum)
    return list

q = eval(input("Enter the query: "))
k = eval(input("Enter the keys: "))
print("The weights are", attentionWeights(q, k))
input("Press Enter to quit")
