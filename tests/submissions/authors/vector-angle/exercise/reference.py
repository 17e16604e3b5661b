import math


def vector_angle(a, b):
    if not any(a) or not any(b):
        raise ValueError("zero vector")
    u = [x / math.hypot(*a) for x in a]
    v = [y / math.hypot(*b) for y in b]
    return 2 * math.atan2(math.dist(u, v), math.dist(u, [-y for y in v]))
