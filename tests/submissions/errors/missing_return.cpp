// expect: RE 0
// says: no return statement
// shows: missing_return.cpp, line 7: this function ends without returning a value
#include <vector>
using namespace std;

vector<double> attentionWeights(vector<double> query, vector<vector<double>> keys) {
    vector<double> weights(keys.size());
    weights.at(0) = query[0];
}
