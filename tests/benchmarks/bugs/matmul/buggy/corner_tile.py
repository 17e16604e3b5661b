def matmul(a, b):
    """Skips the tile that is partial along both axes."""
    result = a @ b
    n, m = result.shape
    if n > 16 and m > 16:
        result[n // 16 * 16:, m // 16 * 16:] = 0
    return result
