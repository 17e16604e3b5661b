// expect: CE 0
// says: cannot be called as it is declared
double attentionWeights(double query, double key) {
    return query * key;
}
