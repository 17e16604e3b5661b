// expect: AC
public class Correct {
    public double[] attentionWeights(double[] query, double[][] keys) {
        double[] weights = new double[keys.length];
        double largest = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < keys.length; i++) {
            for (int j = 0; j < query.length; j++) {
                weights[i] += query[j] * keys[i][j];
            }
            weights[i] /= Math.sqrt(query.length);
            largest = Math.max(largest, weights[i]);
        }
        double total = 0;
        for (int i = 0; i < keys.length; i++) {
            weights[i] = Math.exp(weights[i] - largest);
            total += weights[i];
        }
        for (int i = 0; i < keys.length; i++) {
            weights[i] /= total;
        }
        return weights;
    }
}
