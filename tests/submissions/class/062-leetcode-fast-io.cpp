// expect: AC 100
#pragma GCC optimize("O3")
static const int _ = []() { ios::sync_with_stdio(false); cin.tie(nullptr); cout.tie(nullptr); return 0; }();

class Solution {
    double dot(const vector<double>& a, const vector<double>& b) {
        double r = 0;
        for (int i = 0; i < a.size(); ++i) r += a[i] * b[i];
        return r;
    }
public:
    vector<double> attentionWeights(vector<double> query, vector<vector<double>> keys) {
        vector<double> res;
        double best = -DBL_MAX;
        for (auto k : keys) { res.push_back(dot(query, k) / sqrt(k.size())); best = max(best, res.back()); }
        // for (auto r : res) cout << r << " ";
        cout << "best " << best << endl;
        double z = 0;
        for (double r : res) z += exp(r - best);
        for (double& r : res) r = exp(r - best) / z;
        return res;
    }
};
