// expect: AC 100
import java.util.Scanner;

public class A {
    public static void main(String args[]) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int d = sc.nextInt();
        double q[] = new double[d];
        for (int i = 0; i < d; i++) q[i] = sc.nextDouble();
        double a[] = new double[n];
        double max = -Double.MAX_VALUE;
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < d; j++) a[i] += sc.nextDouble() * q[j];
            a[i] = a[i] / Math.sqrt(d);
            if (a[i] > max) max = a[i];
        }
        double sum = 0;
        for (int i = 0; i < n; i++) sum += Math.exp(a[i] - max);
        for (int i = 0; i < n; i++) System.out.printf("%.8f ", Math.exp(a[i] - max) / sum);
        sc.close();
    }
}
