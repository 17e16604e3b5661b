// expect: AC
#include <math.h>
#include <stdio.h>

static double query[256], scores[1000];

int main(void) {
    int n, d;
    scanf("%d %d", &n, &d);
    for (int j = 0; j < d; j++) scanf("%lf", &query[j]);
    double largest = -INFINITY, total = 0;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < d; j++) {
            double entry;
            scanf("%lf", &entry);
            scores[i] += query[j] * entry;
        }
        scores[i] /= sqrt(d);
        largest = fmax(largest, scores[i]);
    }
    for (int i = 0; i < n; i++) total += exp(scores[i] - largest);
    for (int i = 0; i < n; i++) printf("%.9f\n", exp(scores[i] - largest) / total);
    return 0;
}
