// expect: WA 60 (the maximum starts at DBL_MIN, which is positive)
#include <vector>
#include <cmath>
#include <cfloat>
using namespace std;
class Solution {
public:
    vector<double> attentionWeights(vector<double>& query, vector<vector<double>>& keys) {
        int n = keys.size();
        vector<double> w(n, 0.0);
        double maxi = DBL_MIN;
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < query.size(); j++) w[i] += query[j] * keys[i][j];
            w[i] /= sqrt(query.size());
            if (w[i] > maxi) maxi = w[i];
        }
        double sum = 0;
        for (int i = 0; i < n; i++) sum += exp(w[i] - maxi);
        for (int i = 0; i < n; i++) w[i] = exp(w[i] - maxi) / sum;
        return w;
    }
};
