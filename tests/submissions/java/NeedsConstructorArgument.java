// expect: CE 0
// says: constructor without parameters
record Attention(double scale) {
    double[] attentionWeights(double[] query, double[][] keys) {
        return new double[keys.length];
    }
}
