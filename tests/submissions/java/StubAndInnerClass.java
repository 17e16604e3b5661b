// expect: AC 100
// note: Work.AttentionWeights(double[] q, double[][] k)
public class Homework {
    static float[] attentionWeights(float[] query, float[][] keys) {
        return new float[keys.length];
    }

    static double[] attentionWeights(double[] query, double[][] keys) {
        throw new UnsupportedOperationException("TODO");
    }

    class Work {
        double[] AttentionWeights(double[] q, double[]... k) {
            double[] w = new double[k.length];
            double max = -Double.MAX_VALUE, sum = 0;
            for (int i = 0; i < k.length; max = Math.max(max, w[i++]))
                for (int j = 0; j < q.length; j++) w[i] += q[j] * k[i][j];
            for (int i = 0; i < k.length; i++) sum += w[i] = Math.exp((w[i] - max) / Math.sqrt(q.length));
            for (int i = 0; i < k.length; i++) w[i] /= sum;
            return w;
        }
    }
}
