// expect: AC
#include <bits/stdc++.h>
using namespace std;

double query[256], keys[1000][256], weights[1000];

void attentionWeights(int n, int d) {
    for (int i = 0; i < n; i++) weights[i] = inner_product(query, query + d, keys[i], 0.0) / sqrt(d);
    double top = *max_element(weights, weights + n), total = 0;
    for (int i = 0; i < n; i++) total += weights[i] = exp(weights[i] - top);
    for (int i = 0; i < n; i++) weights[i] /= total;
}

int main() {
    int n, d;
    scanf("%d %d", &n, &d);
    for (int j = 0; j < d; j++) scanf("%lf", query + j);
    for (int j = 0; j < n * d; j++) scanf("%lf", &keys[j / d][j % d]);
    attentionWeights(n, d);
    for (int i = 0; i < n; i++) printf("%.6f ", weights[i]);
}
