def kmeans_update(points, labels, centroids):
    means = list(centroids)
    counts = [0] * len(centroids)
    for point, label in zip(points, labels):
        counts[label] += 1
        means[label] = [m + (x - m) / counts[label] for m, x in zip(means[label], point)]
    return means
