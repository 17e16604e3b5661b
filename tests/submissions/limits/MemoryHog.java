// expect: MLE 0
class Solution {
    double[] attentionWeights(double[] query, double[][] keys) {
        return (new double[2000][1 << 17])[0];
    }
}
