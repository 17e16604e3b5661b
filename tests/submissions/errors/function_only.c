// expect: CE 0
// says: has no main
void attentionWeights(double* query, double* keys, double* weights) {}
