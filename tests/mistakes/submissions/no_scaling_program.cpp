// expect: WA - no-scaling
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, d;
    cin >> n >> d;
    vector<double> query(d), scores(n);
    for (double& q : query) cin >> q;
    for (double& score : scores) {
        for (double q : query) {
            double k;
            cin >> k;
            score += q * k;
        }
    }
    double top = *max_element(scores.begin(), scores.end()), total = 0;
    for (double score : scores) total += exp(score - top);
    for (double score : scores) cout << exp(score - top) / total << " ";
}
