// expect: WA 60 (single precision)
#include <bits/stdc++.h>
using namespace std;
int main() {
    int n, d; cin >> n >> d;
    vector<float> q(d), s(n, 0);
    for (auto& x : q) cin >> x;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < d; j++) { float x; cin >> x; s[i] += x * q[j]; }
        s[i] /= sqrtf(d);
    }
    float m = *max_element(s.begin(), s.end()), z = 0;
    for (auto& x : s) { x = expf(x - m); z += x; }
    for (auto x : s) printf("%.9f ", x / z);
}
