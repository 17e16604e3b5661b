// expect: WA 0 (keeps the root of d in an int)
#include <stdio.h>
#include <stdlib.h>
#include <math.h>
int main() {
    int n, d;
    scanf("%d %d", &n, &d);
    int root = sqrt(d);
    double *q = malloc(d * sizeof *q), *s = calloc(n, sizeof *s), m = -HUGE_VAL, z = 0;
    for (int j = 0; j < d; j++) scanf("%lf", &q[j]);
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < d; j++) { double x; scanf("%lf", &x); s[i] += x * q[j]; }
        s[i] /= root;
        m = s[i] > m ? s[i] : m;
    }
    for (int i = 0; i < n; i++) z += exp(s[i] - m);
    for (int i = 0; i < n; i++) printf("%.12g\n", exp(s[i] - m) / z);
}
