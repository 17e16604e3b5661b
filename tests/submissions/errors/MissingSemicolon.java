// expect: CE 0
// says: MissingSemicolon.java:5
class Solution {
    double[] attentionWeights(double[] query, double[][] keys) {
        return query
    }
}
