// expect: CE 0
// says: ImplicitImportsAndAnError.java:6
// says: weigths
class Solution { List<Double> attentionWeights(double[] query, double[][] keys) {
    List<Double> weights = new ArrayList<>();
    return weigths;
} }
