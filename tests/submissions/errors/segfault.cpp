// expect: RE 0
// says: segmentation fault
#include <vector>
using namespace std;

vector<double> attentionWeights(vector<double> query, vector<vector<double>> keys) {
    vector<double> weights;
    weights[0] = query[0];
    return weights;
}
