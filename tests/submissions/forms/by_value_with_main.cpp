// expect: AC
#include <bits/stdc++.h>
using namespace std;

vector<double> attentionWeights(vector<double> query, vector<vector<double>> keys) {
    cout << "n = " << keys.size() << endl;
    vector<double> weights;
    for (auto& key : keys) weights.push_back(inner_product(key.begin(), key.end(), query.begin(), 0.0) / sqrt(query.size()));
    double top = *max_element(weights.begin(), weights.end()), total = 0;
    for (auto& weight : weights) total += weight = exp(weight - top);
    for (auto& weight : weights) weight /= total;
    return weights;
}

int main() {
    int n;
    cin >> n;
    cout << attentionWeights({1}, {{1}})[0];
    system("pause");
}
