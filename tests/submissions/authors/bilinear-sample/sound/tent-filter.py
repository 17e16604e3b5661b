def bilinear_sample(image, points):
    def tent(fraction, size):
        return [(i, 1 - gap) for i in range(size) if (gap := abs(fraction * (size - 1) - i)) < 1]

    h, w, channels = len(image), len(image[0]), len(image[0][0])
    return [
        [sum(p * q * image[i][j][c] for i, p in tent(v, h) for j, q in tent(u, w)) for c in range(channels)]
        for u, v in points
    ]
