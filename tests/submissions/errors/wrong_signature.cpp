// expect: CE 0
// says: It has attentionWeights(double query, double key)
double attentionWeights(double query, double key) {
    return query * key;
}
