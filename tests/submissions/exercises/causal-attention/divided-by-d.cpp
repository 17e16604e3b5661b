#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>
using namespace std;
using Matrix = vector<vector<double>>;

Matrix causalAttention(Matrix& queries, Matrix& keys, Matrix& values) {
    int n = queries.size(), d = queries[0].size(), m = values[0].size();
    Matrix out(n, vector<double>(m));
    for (int i = 0; i < n; i++) {
        vector<double> s;
        for (int j = 0; j <= i; j++)
            s.push_back(inner_product(keys[j].begin(), keys[j].end(), queries[i].begin(), 0.0) / d);
        double top = *max_element(s.begin(), s.end()), total = 0;
        for (double& one : s) total += one = exp(one - top);
        for (size_t j = 0; j < s.size(); j++)
            for (int k = 0; k < m; k++) out[i][k] += s[j] / total * values[j][k];
    }
    return out;
}
