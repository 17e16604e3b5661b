import numpy as np
from public_tests import *


def log_sum_exp(x):
    total = np.logaddexp.reduce(x)
    return totl

# expect: RE
# says: NameError: name 'totl'
