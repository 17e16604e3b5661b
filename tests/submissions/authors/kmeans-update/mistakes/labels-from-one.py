def kmeans_update(points, labels, centroids):
    result = []
    for cluster, old in enumerate(centroids, 1):
        members = [p for p, label in zip(points, labels) if label == cluster]
        if members:
            result.append([sum(column) / len(members) for column in zip(*members)])
        else:
            result.append(old)
    return result
