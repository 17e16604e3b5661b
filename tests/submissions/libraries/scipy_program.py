# expect: AC 100
# form: program
import sys
import numpy as np
from scipy.special import softmax

rows = np.loadtxt(sys.stdin, skiprows=1, ndmin=2)
print(*softmax(rows[1:] @ rows[0] / np.sqrt(rows.shape[1])))
