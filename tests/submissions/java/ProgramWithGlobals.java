// expect: AC 100
// form: program
import java.io.*;

public class Main implements Runnable {
    static int n, d;

    static double[] attentionWeights(double[] q, double[][] k) {
        double[] w = new double[n];
        double top = -1e300, sum = 0;
        for (int i = 0; i < n; top = Math.max(top, w[i++]))
            for (int j = 0; j < d; j++) w[i] += q[j] * k[i][j];
        for (int i = 0; i < n; i++) sum += w[i] = Math.exp((w[i] - top) / Math.sqrt(d));
        for (int i = 0; i < n; i++) w[i] /= sum;
        return w;
    }

    public void run() {
        try (var in = new BufferedReader(System.getProperty("ONLINE_JUDGE") == null ? new FileReader("input.txt") : new InputStreamReader(System.in))) {
            double[][] rows = in.lines().map(l -> java.util.Arrays.stream(l.split(" ")).mapToDouble(Double::parseDouble).toArray()).toArray(double[][]::new);
            n = (int) rows[0][0];
            d = (int) rows[0][1];
            for (double w : attentionWeights(rows[1], java.util.Arrays.copyOfRange(rows, 2, n + 2))) System.out.println(w);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static void main(String[] args) {
        new Thread(null, new Main(), "", 1 << 26).start();
    }
}
