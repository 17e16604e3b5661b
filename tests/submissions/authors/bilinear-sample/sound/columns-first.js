function bilinearSample(image, points) {
  const at = (items, fraction, value) => {
    const place = fraction * (items.length - 1);
    const low = value(items[Math.floor(place)]), high = value(items[Math.ceil(place)]);
    return low.map((a, c) => a + (high[c] - a) * (place % 1));
  };
  const columns = image[0].map((_, j) => image.map((row) => row[j]));
  return points.map(([u, v]) => at(columns, u, (column) => at(column, v, (pixel) => pixel)));
}
