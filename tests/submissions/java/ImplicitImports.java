// expect: AC 100
// note: java.util.*
package lookback;

class Solution {
    public List<Double> attention_weights(List<Double> query, ArrayList<List<? extends Number>> keys) {
        List<Double> scores = new ArrayList<>();
        for (var key : keys) {
            scores.add(IntStream.range(0, query.size()).mapToDouble(j -> query.get(j) * key.get(j).doubleValue()).sum());
        }
        double top = Collections.max(scores);
        scores.replaceAll(score -> Math.exp((score - top) / Math.sqrt(query.size())));
        double total = scores.stream().reduce(0.0, Double::sum);
        return scores.stream().map(power -> power / total).collect(Collectors.toList());
    }
}
