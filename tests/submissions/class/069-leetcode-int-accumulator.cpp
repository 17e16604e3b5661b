// expect: WA 0 (inner_product starts from the integer 0, so every partial sum is truncated)
class Solution {
public:
    vector<double> attentionWeights(vector<double>& query, vector<vector<double>>& keys) {
        vector<double> s;
        for (auto& k : keys) s.push_back(inner_product(k.begin(), k.end(), query.begin(), 0) / sqrt(query.size()));
        double m = *max_element(s.begin(), s.end());
        for (auto& x : s) x = exp(x - m);
        double z = accumulate(s.begin(), s.end(), 0.0);
        for (auto& x : s) x /= z;
        return s;
    }
};
