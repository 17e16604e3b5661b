// expect: WA 0 (the dot product is not reset between keys)
class Solution {
    public double[] attentionWeights(double[] query, double[][] keys) {
        double[] w = new double[keys.length];
        double dot = 0, max = Double.NEGATIVE_INFINITY, sum = 0;
        for (int i = 0; i < w.length; i++) {
            for (int j = 0; j < query.length; j++) dot += query[j] * keys[i][j];
            w[i] = dot / Math.sqrt(query.length);
            max = Math.max(max, w[i]);
        }
        for (double s : w) sum += Math.exp(s - max);
        for (int i = 0; i < w.length; i++) w[i] = Math.exp(w[i] - max) / sum;
        return w;
    }
}
