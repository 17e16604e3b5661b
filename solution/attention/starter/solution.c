#include <math.h>
#include <stdio.h>

static double query[{{max_dimension}}], keys[{{max_keys}}][{{max_dimension}}], weights[{{max_keys}}];

int main(void) {
    int n, d;
    scanf("%d %d", &n, &d);
    for (int j = 0; j < d; j++) scanf("%lf", &query[j]);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < d; j++) scanf("%lf", &keys[i][j]);

    // Fill in one weight for each key.

    for (int i = 0; i < n; i++) printf("%.17g\n", weights[i]);
    return 0;
}
