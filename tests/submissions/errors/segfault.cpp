// expect: RE 0
// says: segmentation fault
// shows: segfault.cpp, line 9: an index is out of range
#include <vector>
using namespace std;

vector<double> attentionWeights(vector<double> query, vector<vector<double>> keys) {
    vector<double> weights;
    weights[0] = query[0];
    return weights;
}
