#include "checker/attention/recipe.hpp"

namespace lookback {

Working Recipe::follow(CaseView input, double constant) const {
    const std::size_t count = input.key_count();
    Working work{input, constant, static_cast<double>(count),
                 static_cast<double>(input.query.size())};
    work.scores.resize(count);
    for (std::size_t index = 0; index < count; ++index) {
        work.scores[index] = scale(dot(input.query, input.key(index), work), work);
    }
    if (change_scores != nullptr) {
        change_scores(work);
    }
    const double top = max_of(work.scores);
    double offset = shift != nullptr ? shift(work) : top;
    // Any shift that a long double can bear gives the weights of the right one.
    if (in_long_doubles && std::abs(top - offset) < long_double_reach) {
        offset = top;
    }
    work.terms.resize(work.scores.size());
    std::ranges::transform(work.scores, work.terms.begin(),
                           [&](double score) { return exp(score - offset, work); });
    work.total = sum(work);
    work.weights.resize(work.terms.size());
    std::ranges::transform(work.terms, work.weights.begin(),
                           [&](double term) { return divide(term, work); });
    if (finish != nullptr) {
        finish(work);
    }
    return work;
}

}  // namespace lookback
