// expect: AC 100
/**
 * Note: The returned array must be malloced, assume caller calls free().
 */
double* attentionWeights(double* query, int querySize, double** keys, int keysSize, int* keysColSize, int* returnSize) {
    double* ans = (double*)calloc(keysSize, sizeof(double));
    double mx = -INFINITY, sum = 0;
    for (int i = 0; i < keysSize; i++) {
        for (int j = 0; j < keysColSize[i]; j++) ans[i] += query[j] * keys[i][j];
        ans[i] /= sqrt(querySize);
        mx = fmax(mx, ans[i]);
    }
    for (int i = 0; i < keysSize; i++) sum += ans[i] = exp(ans[i] - mx);
    for (int i = 0; i < keysSize; i++) ans[i] /= sum;
    *returnSize = keysSize;
    return ans;
}
