// expect: AC
package edu.example.homework;

import java.util.*;

public class Solution {
    private double[] attentionWeights(double[] query, double[][] keys) {
        System.out.println("Größe " + keys.length);
        double[] weights = new double[keys.length];
        for (int i = 0; i < keys.length; i++)
            for (int j = 0; j < query.length; j++) weights[i] += query[j] * keys[i][j];
        double top = Arrays.stream(weights).max().getAsDouble();
        double[] powers = Arrays.stream(weights).map(w -> Math.exp((w - top) / Math.sqrt(query.length))).toArray();
        double total = Arrays.stream(powers).sum();
        return Arrays.stream(powers).map(power -> power / total).toArray();
    }

    public static void main(String[] args) {
        new Scanner(System.in).nextInt();
    }
}
