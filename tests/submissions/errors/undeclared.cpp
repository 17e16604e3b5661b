// expect: CE 0
// says: undeclared.cpp:7
#include <vector>
using namespace std;

vector<double> attentionWeights(vector<double> query, vector<vector<double>> keys) {
    return wieghts;
}
