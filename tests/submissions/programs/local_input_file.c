// expect: AC 100
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <math.h>
#include <unistd.h>

int main(void) {
  #ifndef ONLINE_JUDGE
  freopen("input.txt", "r", stdin);
#endif
  int n, d; static double q[256], s[1000]; double top = -INFINITY, total = 0, k;
  if (scanf("%d %d", &n, &d) != 2) return 1;
  for (int j = 0; j < d; j++) scanf("%lf", q + j);
  for (int i = 0; i < n; i++) { for (int j = 0; j < d; j++) { scanf("%lf", &k); s[i] += q[j] * k; } s[i] /= sqrt(d); top = fmax(top, s[i]); }
  for (int i = 0; i < n; i++) total += s[i] = exp(s[i] - top);
  for (int i = 0; i < n; i++) printf("%.9f ", s[i] / total);

  return 0;
}
