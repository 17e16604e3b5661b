// expect: AC 100
class Solution {
public:
    vector<double> attentionWeights(vector<double>& query, vector<vector<double>>& keys) {
        int n = keys.size(), d = query.size();
        vector<double> ans(n);
        for (int i = 0; i < n; i++)
            ans[i] = inner_product(query.begin(), query.end(), keys[i].begin(), 0.0) / sqrt(d);
        double mx = *max_element(ans.begin(), ans.end()), sum = 0;
        for (auto& x : ans) sum += x = exp(x - mx);
        for (auto& x : ans) x /= sum;
        return ans;
    }
};
