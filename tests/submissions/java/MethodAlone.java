// expect: AC 100
// note: in no class
import static java.lang.Math.*;

public Double[] attentionWeights(Double[] query, List<double[]> keys) {
    Double[] w = new Double[keys.size()];
    Arrays.setAll(w, i -> IntStream.range(0, query.length).mapToDouble(j -> query[j] * keys.get(i)[j]).sum() / sqrt(query.length));
    double top = Collections.max(Arrays.asList(w)), total = 0;
    for (int i = 0; i < w.length; i++) total += w[i] = exp(w[i] - top);
    for (int i = 0; i < w.length; i++) w[i] /= total;
    return w;
}
