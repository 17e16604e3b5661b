import numpy as np


def matmul(a, b):
    return a @ b
