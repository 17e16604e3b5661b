def bilinear_sample(image, points):
    h, w = len(image), len(image[0])
    result = []
    for u, v in points:
        x, y = min(u, 1 - 1e-6) * (w - 1), min(v, 1 - 1e-6) * (h - 1)
        x0, y0 = int(x), int(y)
        x1, y1 = min(x0 + 1, w - 1), min(y0 + 1, h - 1)
        s, t = x - x0, y - y0
        corners = zip(image[y0][x0], image[y0][x1], image[y1][x0], image[y1][x1])
        result.append([(1 - s) * (1 - t) * a + s * (1 - t) * b + (1 - s) * t * c + s * t * d for a, b, c, d in corners])
    return result
