#include <math.h>
#include <stdio.h>

static double logits[100][500];

int main(void) {
    int n, c;
    if (scanf("%d %d", &n, &c) != 2) {
        return 1;
    }
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < c; j++) {
            if (scanf("%lf", &logits[i][j]) != 1) {
                return 1;
            }
        }
    }
    double loss = 0;
    for (int i = 0; i < n; i++) {
        int label;
        if (scanf("%d", &label) != 1) {
            return 1;
        }
        double top = -INFINITY, total = 0;
        for (int j = 0; j < c; j++) {
            top = fmax(top, logits[i][j]);
        }
        for (int j = 0; j < c; j++) {
            total += exp(logits[i][j] - top);
        }
        loss += log(total) - (logits[i][label] - top);
    }
    printf("%.9f\n", loss / n);
    return 0;
}
