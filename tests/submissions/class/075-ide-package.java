// expect: AC 100
package edu.course.hw3;

import java.util.Arrays;

/**
 * Attention – homework 3. Scores are q·k / √d.
 */
public class AttentionHomework {

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		double[] q = {1, 0, 1, 0};
		double[][] k = {{2, 0, 2, 0}, {0, 1, 0, 1}, {1, 1, 1, 1}};
		System.out.println(Arrays.toString(attentionWeights(q, k)));
	}

	private static double[] attentionWeights(double[] query, double[][] keys) {
		double[] w = new double[keys.length];
		double max = Double.NEGATIVE_INFINITY;
		for (int i = 0; i < w.length; i++) {
			w[i] = VectorMath.dot(query, keys[i]) / Math.pow(query.length, 0.5);
			max = Math.max(max, w[i]);
		}
		double total = 0;
		for (int i = 0; i < w.length; i++) total += w[i] = Math.exp(w[i] - max);
		for (int i = 0; i < w.length; i++) w[i] /= total;
		return w;
	}
}

class VectorMath {
	static double dot(double[] a, double[] b) {
		double r = 0;
		for (int i = 0; i < a.length; i++) r += a[i] * b[i];
		return r;
	}
}
