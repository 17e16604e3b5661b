// expect: WA 60 (trusts long double not to overflow, and subtracts nothing)
#include <bits/stdc++.h>
using namespace std;
long double q[300], e[1010], tot;
int main() {
    int n, d; cin >> n >> d;
    for (int j = 0; j < d; j++) cin >> q[j];
    for (int i = 0; i < n; i++) {
        long double s = 0, x;
        for (int j = 0; j < d; j++) cin >> x, s += x * q[j];
        tot += e[i] = expl(s / sqrtl(d));
    }
    cout << setprecision(10) << fixed;
    for (int i = 0; i < n; i++) cout << e[i] / tot << ' ';
}
