// expect: WA 0 (prints only three decimals)
#include <stdio.h>
#include <math.h>
double q[256], s[1000];
int main(void) {
    int n, d;
    double x, m = -1e99, z = 0;
    scanf("%d%d", &n, &d);
    for (int j = 0; j < d; j++) scanf("%lf", q + j);
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < d; j++) { scanf("%lf", &x); s[i] += x * q[j]; }
        s[i] /= sqrt(d);
        if (s[i] > m) m = s[i];
    }
    for (int i = 0; i < n; i++) z += exp(s[i] - m);
    for (int i = 0; i < n; i++) printf("%.3f ", exp(s[i] - m) / z);
    return 0;
}
