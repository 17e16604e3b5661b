#include <cmath>
#include <vector>
using namespace std;

vector<vector<double>> layerNorm(vector<vector<double>> x, vector<double> gamma, vector<double> beta) {
    int d = gamma.size();
    for (auto& row : x) {
        double mean = 0, squares = 0;
        for (double value : row) mean += value;
        mean /= d;
        for (double value : row) squares += (value - mean) * (value - mean);
        double deviation = sqrt(squares / d + 1e-5);
        for (int j = 0; j < d; j++) row[j] = gamma[j] * (row[j] - mean) / deviation + beta[j];
    }
    return x;
}
