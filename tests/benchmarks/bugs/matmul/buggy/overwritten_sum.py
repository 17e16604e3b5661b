def matmul(a, b):
    """Each tile of the inner axis overwrites the sum of those before it."""
    start = (len(b) - 1) // 32 * 32
    return a[:, start:] @ b[start:]
