// expect: AC 100
class Solution {
    public double[] attentionWeights(double[] query, double[][] keys) {
        int n = keys.length;
        double[] res = new double[n];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < query.length; j++) res[i] += query[j] * keys[i][j];
            res[i] /= Math.sqrt(query.length);
        }
        double max = Arrays.stream(res).max().getAsDouble();
        double sum = Arrays.stream(res).map(x -> Math.exp(x - max)).sum();
        return Arrays.stream(res).map(x -> Math.exp(x - max) / sum).toArray();
    }
}
