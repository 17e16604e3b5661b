#include <math.h>
#include <stdio.h>

enum { most = 64 };

static double queries[most][most], keys[most][most], values[most][most];

static int read_matrix(double matrix[most][most], int rows, int columns) {
    for (int i = 0; i < rows; i++) {
        for (int k = 0; k < columns; k++) {
            if (scanf("%lf", &matrix[i][k]) != 1) {
                return 0;
            }
        }
    }
    return 1;
}

int main(void) {
    int n, d, m;
    if (scanf("%d %d %d", &n, &d, &m) != 3 || !read_matrix(queries, n, d) ||
        !read_matrix(keys, n, d) || !read_matrix(values, n, m)) {
        return 1;
    }
    for (int i = 0; i < n; i++) {
        double scores[most] = {0}, output[most] = {0}, top = -INFINITY, total = 0;
        for (int j = 0; j <= i; j++) {
            for (int k = 0; k < d; k++) {
                scores[j] += queries[i][k] * keys[j][k];
            }
            scores[j] /= sqrt(d);
            top = fmax(top, scores[j]);
        }
        for (int j = 0; j <= i; j++) {
            const double weight = exp(scores[j] - top);
            total += weight;
            for (int k = 0; k < m; k++) {
                output[k] += weight * values[j][k];
            }
        }
        for (int k = 0; k < m; k++) {
            printf("%.9f%c", output[k] / total, k + 1 < m ? ' ' : '\n');
        }
    }
    return 0;
}
