#include <math.h>
#include <stdio.h>

static double x[64][256], gain[256], bias[256];

static int read_row(double* row, int length) {
    for (int j = 0; j < length; j++) {
        if (scanf("%lf", &row[j]) != 1) {
            return 0;
        }
    }
    return 1;
}

int main(void) {
    int n, d;
    int complete = scanf("%d %d", &n, &d) == 2;
    for (int i = 0; complete && i < n; i++) {
        complete = read_row(x[i], d);
    }
    if (!complete || !read_row(gain, d) || !read_row(bias, d)) {
        return 1;
    }
    for (int i = 0; i < n; i++) {
        double mean = 0, variance = 0;
        for (int j = 0; j < d; j++) {
            mean += x[i][j] / d;
        }
        for (int j = 0; j < d; j++) {
            variance += (x[i][j] - mean) * (x[i][j] - mean) / d;
        }
        for (int j = 0; j < d; j++) {
            const double y = (x[i][j] - mean) / sqrt(variance + 1e-5) * gain[j] + bias[j];
            printf("%.9f%c", y, j + 1 < d ? ' ' : '\n');
        }
    }
    return 0;
}
