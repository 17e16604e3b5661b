function kmeansUpdate(points, labels, centroids) {
  const sums = Array(centroids.length).fill(Array(points[0].length).fill(0));
  const counts = centroids.map(() => 0);
  for (let i = 0; i < points.length; i++) {
    counts[labels[i]]++;
    points[i].forEach((x, j) => (sums[labels[i]][j] += x));
  }
  return sums.map((row, c) => (counts[c] > 0 ? row.map((x) => x / counts[c]) : centroids[c]));
}
