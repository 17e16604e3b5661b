// expect: CE 0
// says: open_brace.cpp:9
#include <vector>
using namespace std;

vector<double> attentionWeights(vector<double> query, vector<vector<double>> keys) {
    if (keys.empty()) {
    return query;
}
