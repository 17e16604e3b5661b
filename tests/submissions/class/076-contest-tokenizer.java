// expect: AC 100
import java.io.*;
import java.util.*;

public class Main {
    static class FastReader {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st;
        String next() throws IOException {
            while (st == null || !st.hasMoreTokens()) st = new StringTokenizer(br.readLine());
            return st.nextToken();
        }
    }
    static FastReader in = new FastReader();
    static PrintWriter out = new PrintWriter(new BufferedOutputStream(System.out));
    static double best = -1e18, sum;

    public static void main(String[] args) throws Exception {
        int n = Integer.parseInt(in.next()), d = Integer.parseInt(in.next());
        double[] q = new double[d], s = new double[n];
        for (int j = 0; j < d; j++) q[j] = Double.parseDouble(in.next());
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < d; j++) s[i] += q[j] * Double.parseDouble(in.next());
            best = Math.max(best, s[i] /= Math.sqrt(d));
        }
        for (double x : s) sum += Math.exp(x - best);
        for (double x : s) out.println(Math.exp(x - best) / sum);
        out.close();
        System.exit(0);
    }
}
