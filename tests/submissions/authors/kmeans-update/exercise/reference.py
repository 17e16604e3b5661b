import math


def kmeans_update(points, labels, centroids):
    result = []
    for cluster, old in enumerate(centroids):
        members = [p for p, label in zip(points, labels) if label == cluster]
        if members:
            result.append([math.fsum(column) / len(members) for column in zip(*members)])
        else:
            result.append(old)
    return result
