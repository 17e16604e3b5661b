// expect: AC 100
#include <cstdio>
#include <cmath>
#include <algorithm>
using namespace std;
const int N = 1005, D = 260;
double q[D], k[N][D], s[N], mx = -1e18, sum;
int n, d;
int main() {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
    freopen("output.txt", "w", stdout);
#endif
    scanf("%d%d", &n, &d);
    for (int j = 1; j <= d; j++) scanf("%lf", q + j);
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= d; j++) scanf("%lf", &k[i][j]), s[i] += q[j] * k[i][j];
        mx = max(mx, s[i] /= sqrt(d));
    }
    for (int i = 1; i <= n; i++) sum += exp(s[i] - mx);
    for (int i = 1; i <= n; i++) printf("%.9lf ", exp(s[i] - mx) / sum);
    return 0;
}
