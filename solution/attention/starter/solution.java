class Solution {
    public double[] attentionWeights(double[] query, double[][] keys) {
        // Return one weight for each key.
        return new double[0];
    }
}
