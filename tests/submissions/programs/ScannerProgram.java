// expect: AC
import java.util.*;

public class Main {
    static double[] softmax(double[] query, double[][] keys) {
        double[] weights = new double[keys.length];
        for (int i = 0; i < keys.length; i++)
            for (int j = 0; j < query.length; j++) weights[i] += query[j] * keys[i][j];
        double top = Arrays.stream(weights).max().getAsDouble();
        double[] powers = Arrays.stream(weights).map(w -> Math.exp((w - top) / Math.sqrt(query.length))).toArray();
        double total = Arrays.stream(powers).sum();
        return Arrays.stream(powers).map(power -> power / total).toArray();
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), d = in.nextInt();
        double[][] rows = new double[n + 1][d];
        for (double[] row : rows)
            for (int j = 0; j < d; j++) row[j] = in.nextDouble();
        System.out.println(Arrays.toString(softmax(rows[0], Arrays.copyOfRange(rows, 1, n + 1))));
    }
}
