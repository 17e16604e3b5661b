// expect: AC 100
import java.util.*;

public class Solution {
    public List<Double> attentionWeights(List<Double> query, List<List<Double>> keys) {
        List<Double> scores = new ArrayList<>();
        for (List<Double> key : keys) {
            double dot = 0;
            for (int i = 0; i < key.size(); i++) dot += key.get(i) * query.get(i);
            scores.add(dot / Math.sqrt(query.size()));
        }
        double max = Collections.max(scores), sum = 0;
        for (double s : scores) sum += Math.exp(s - max);
        List<Double> ans = new LinkedList<>();
        for (double s : scores) ans.add(Math.exp(s - max) / sum);
        return ans;
    }
}
