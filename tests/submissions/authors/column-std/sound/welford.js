function columnStd(data) {
  return data[0].map((_, j) => {
    let mean = 0, squares = 0;
    for (let i = 0; i < data.length; i++) {
      const delta = data[i][j] - mean;
      mean += delta / (i + 1);
      squares += delta * (data[i][j] - mean);
    }
    return Math.sqrt(squares / (data.length - 1));
  });
}
