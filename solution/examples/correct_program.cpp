// expect: AC
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, d;
    cin >> n >> d;
    vector<double> query(d), scores(n);
    for (double& entry : query) cin >> entry;
    for (double& score : scores) {
        for (double q : query) {
            double k;
            cin >> k;
            score += q * k;
        }
        score /= sqrt(d);
    }
    double largest = *max_element(scores.begin(), scores.end()), total = 0;
    for (double score : scores) total += exp(score - largest);
    for (double score : scores) cout << setprecision(12) << exp(score - largest) / total << '\n';
}
