// expect: WA 0 weights-rounded
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <math.h>
#include <unistd.h>

int main(void) {

  int n, d; static float q[256], s[1000]; float top = -INFINITY, total = 0, k;
  if (scanf("%d %d", &n, &d) != 2) return 1;
  for (int j = 0; j < d; j++) scanf("%f", q + j);
  for (int i = 0; i < n; i++) { for (int j = 0; j < d; j++) { scanf("%f", &k); s[i] += q[j] * k; } s[i] /= sqrt(d); top = fmax(top, s[i]); }
  for (int i = 0; i < n; i++) total += s[i] = exp(s[i] - top);
  for (int i = 0; i < n; i++) printf("%.4f ", s[i] / total);

  return 0;
}
