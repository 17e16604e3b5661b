#!/bin/python3
# expect: AC 100

import math
import os
import random
import re
import sys

#
# Complete the 'attentionWeights' function below.
#

def attentionWeights(query, keys):
    s = [sum(a * b for a, b in zip(query, k)) / math.sqrt(d) for k in keys]
    top = max(s)
    e = [math.exp(x - top) for x in s]
    z = sum(e)
    return [x / z for x in e]

if __name__ == '__main__':
    first_multiple_input = input().rstrip().split()
    n = int(first_multiple_input[0])
    d = int(first_multiple_input[1])
    query = list(map(float, input().rstrip().split()))
    keys = []
    for _ in range(n):
        keys.append(list(map(float, input().rstrip().split())))
    result = attentionWeights(query, keys)
    print(' '.join(map(str, result)))
