// expect: CE 0
// says: template_body.cpp:7
#include <vector>

template <typename Row>
Row attentionWeights(Row query, std::vector<Row> keys) {
    return query.softmax(keys);
}
