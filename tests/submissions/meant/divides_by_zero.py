# expect: RE
# says: ZeroDivisionError
# NumPy would go on with infinity, but this was written for lists.
import numpy as np

def layer_norm(x, gamma, beta):
    return [[value / (row[0] - row[0]) for value in row] for row in x]
