// expect: WA 0
// says: stderr
// shows: read 1 keys
#include <math.h>
#include <stdio.h>

double query[256], scores[1000];

int main(void) {
    int n, d;
    double top = -1e300, total = 0, entry;
    scanf("%d %d", &n, &d);
    printf("read %d keys\n", n);
    for (int j = 0; j < d; j++) scanf("%lf", &query[j]);
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < d; j++) {
            scanf("%lf", &entry);
            scores[i] += query[j] * entry / sqrt(d);
        }
        top = fmax(top, scores[i]);
    }
    for (int i = 0; i < n; i++) total += scores[i] = exp(scores[i] - top);
    for (int i = 0; i < n; i++) printf("%.9f ", scores[i] / total);
    printf("\n");
}
