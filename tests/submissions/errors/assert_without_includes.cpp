// expect: RE 0
// says: keys.empty()
vector<double> attentionWeights(vector<double> query, vector<vector<double>> keys) {
    assert(keys.empty());
    return query;
}
