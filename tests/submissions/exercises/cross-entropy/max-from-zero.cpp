#include <algorithm>
#include <cmath>
#include <vector>
using namespace std;

double crossEntropy(vector<vector<double>>& logits, vector<int>& labels) {
    double total = 0;
    for (size_t i = 0; i < logits.size(); i++) {
        double top = 0, sum = 0;
        for (double logit : logits[i]) top = max(top, logit);
        for (double logit : logits[i]) sum += exp(logit - top);
        total += log(sum) - (logits[i][labels[i]] - top);
    }
    return total / logits.size();
}
