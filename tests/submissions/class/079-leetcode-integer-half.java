// expect: WA 0 (1/2 is 0 in integers, so the scores are not scaled)
class Solution {
    public double[] attentionWeights(double[] query, double[][] keys) {
        double[] w = new double[keys.length];
        double max = -1e300, sum = 0;
        for (int i = 0; i < w.length; i++) {
            for (int j = 0; j < query.length; j++) w[i] += query[j] * keys[i][j];
            w[i] /= Math.pow(query.length, 1/2);
            max = Math.max(max, w[i]);
        }
        for (int i = 0; i < w.length; i++) { w[i] = Math.exp(w[i] - max); sum += w[i]; }
        for (int i = 0; i < w.length; i++) w[i] /= sum;
        return w;
    }
}
