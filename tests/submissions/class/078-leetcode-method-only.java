// expect: AC 100
public double[] attentionWeights(double[] query, double[][] keys) {
    double[] out = new double[keys.length];
    int top = 0;
    for (int i = 0; i < keys.length; i++) {
        for (int j = 0; j < query.length; j++) out[i] += query[j] * keys[i][j] / Math.sqrt(query.length);
        if (out[i] > out[top]) top = i;
    }
    double shift = out[top], z = 0;
    for (int i = 0; i < out.length; i++) { out[i] = Math.exp(out[i] - shift); z += out[i]; }
    for (int i = 0; i < out.length; i++) out[i] /= z;
    return out;
}
