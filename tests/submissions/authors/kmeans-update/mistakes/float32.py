import numpy as np


def kmeans_update(points, labels, centroids):
    points, labels, result = np.array(points), np.array(labels), np.array(centroids, np.float32)
    for cluster in np.unique(labels):
        result[cluster] = points[labels == cluster].mean(axis=0)
    return result
