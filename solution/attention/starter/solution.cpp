#include <algorithm>
#include <cmath>
#include <vector>

using std::vector;

vector<double> attentionWeights(const vector<double>& query,
                                const vector<vector<double>>& keys) {
    // Return one weight for each key.
    return {};
}
