// expect: CE 0
// says: undefined reference to
#include <vector>
using namespace std;

double helper();

vector<double> attentionWeights(vector<double> query, vector<vector<double>> keys) {
    return {helper()};
}
