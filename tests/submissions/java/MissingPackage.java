// expect: JE
// says: org.apache.commons.math3.linear
import org.apache.commons.math3.linear.MatrixUtils;

class Solution {
    double[] attentionWeights(double[] query, double[][] keys) {
        return MatrixUtils.createRealMatrix(keys).operate(query);
    }
}
