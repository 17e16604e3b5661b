// expect: RE 0
// says: Throws.java:6
// says: ArrayIndexOutOfBounds
class Solution {
    double[] attentionWeights(double[] query, double[][] keys) {
        return keys[keys.length];
    }
}
