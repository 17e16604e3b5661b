// expect: CE 0
// says: no function named
#include <vector>
using namespace std;

vector<double> attentionWeight(vector<double> query, vector<vector<double>> keys) {
    return query;
}
