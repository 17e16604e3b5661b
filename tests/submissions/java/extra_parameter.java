// expect: CE 0
// says: attentionWeights(double[] q, double[][] keys, int d)
public class Solution {
  public static double[] attentionWeights(double[] q, double[][] keys, int d) {
    double[] s = new double[keys.length]; double top = Double.NEGATIVE_INFINITY, total = 0;
    for (int i = 0; i < s.length; i++) { for (int j = 0; j < q.length; j++) s[i] += q[j] * keys[i][j]; s[i] /= Math.sqrt(q.length); top = Math.max(top, s[i]); }
    for (int i = 0; i < s.length; i++) total += s[i] = Math.exp(s[i] - top);
    for (int i = 0; i < s.length; i++) s[i] /= total;
    return s;
  }
}
