function bilinearSample(image, points) {
  const h = image.length, w = image[0].length;
  return points.map(([u, v]) => {
    const x = Math.max(0, u * w - 0.5), y = Math.max(0, v * h - 0.5);
    const x0 = Math.floor(x), y0 = Math.floor(y);
    const x1 = Math.min(x0 + 1, w - 1), y1 = Math.min(y0 + 1, h - 1);
    const along = (row, c) => row[x0][c] * (1 - (x - x0)) + row[x1][c] * (x - x0);
    return image[0][0].map((_, c) => along(image[y0], c) * (1 - (y - y0)) + along(image[y1], c) * (y - y0));
  });
}
