import numpy as np


def bilinear_sample(image, points):
    image, points = np.asarray(image), np.asarray(points)
    h, w, _ = image.shape
    across = np.maximum(0, 1 - np.abs(points[:, :1] * (w - 1) - np.arange(w)))
    down = np.maximum(0, 1 - np.abs(points[:, 1:] * (h - 1) - np.arange(h)))
    return np.einsum("mh,mw,hwc->mc", down, across, image)
