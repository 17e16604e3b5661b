// expect: MLE 0
#include <vector>
using namespace std;

vector<double> attentionWeights(vector<double> query, vector<vector<double>> keys) {
    return vector<double>(1ull << 50);
}
