import math


def vector_angle(a, b):
    length = math.hypot(*a)
    unit = [x / length for x in a]
    along = math.fsum(u * y for u, y in zip(unit, b))
    across = math.hypot(*(y - along * u for u, y in zip(unit, b)))
    return math.atan2(across, along)
