// expect: RE 0
// says: std::out_of_range
// shows: throws.cpp, line 8
#include <vector>
using namespace std;

vector<double> attentionWeights(vector<double> query, vector<vector<double>> keys) {
    return keys.at(keys.size());
}
