#include <numbers>

#include "checker/attention/catalogue.hpp"

namespace lookback {
namespace {

double pairwise_dot(Row query, Row key, const Working& work) {
    const std::size_t half = query.size() / 2;
    return half < 4 ? dot_of(query, key)
                    : pairwise_dot(query.first(half), key.first(half), work) +
                          pairwise_dot(query.subspan(half), key.subspan(half), work);
}

double fused_dot(Row query, Row key, const Working&) {
    double sum = 0;
    for (std::size_t column = 0; column < query.size(); ++column) {
        sum = std::fma(query[column], key[column], sum);
    }
    return sum;
}

// Positive and negative products apart: the order in which cancellation costs most.
double signed_dot(Row query, Row key, const Working&) {
    return sum_over(query, key, [](double q, double k) { return std::max(q * k, 0.0); }) +
           sum_over(query, key, [](double q, double k) { return std::min(q * k, 0.0); });
}

double online_sum(const Working& work) {
    double top = work.scores.front();
    double sum = 0;
    for (const double score : work.scores) {
        const double next_top = std::max(top, score);
        sum = sum * std::exp(top - next_top) + std::exp(score - next_top);
        top = next_top;
    }
    return sum;
}

void log_sum_exp(Working& work) {
    const double log_total = max_of(work.scores) + std::log(work.total);
    std::ranges::transform(work.scores, work.weights.begin(),
                           [&](double score) { return std::exp(score - log_total); });
}

double unscaled(double dot, const Working&) {
    return dot;
}

double six_decimals(double term, const Working& work) {
    return to_decimals(term / work.total, 6);
}

}  // namespace

const std::vector<CorrectVariant>& correct_variants() {
    static const std::vector<CorrectVariant> all{
        {"textbook", {}},
        {"dot-backwards",
         {.dot =
              [](Row query, Row key, const Working&) {
                  return std::inner_product(query.rbegin(), query.rend(), key.rbegin(), 0.0);
              }}},
        {"dot-pairwise", {.dot = pairwise_dot}},
        {"dot-fused", {.dot = fused_dot}},
        {"dot-by-sign", {.dot = signed_dot}},
        {"dot-long-double",
         {.dot =
              [](Row query, Row key, const Working&) {
                  return static_cast<double>(
                      std::inner_product(query.begin(), query.end(), key.begin(), 0.0L));
              }}},
        {"query-scaled-first",
         {.dot =
              [](Row query, Row key, const Working& work) {
                  const double scale = 1 / std::sqrt(work.d);
                  return sum_over(query, key, [&](double q, double k) { return q * scale * k; });
              },
          .scale = unscaled}},
        {"scaled-after-shift",
         {.scale = unscaled,
          .exp = [](double shifted,
                    const Working& work) { return std::exp(shifted / std::sqrt(work.d)); }}},
        {"scale-by-power",
         {.scale = [](double dot, const Working& work) { return dot * std::pow(work.d, -0.5); }}},
        {"float-root",
         {.scale = [](double dot,
                      const Working& work) { return dot / as_float(std::sqrt(work.d)); }}},
        {"tiny-scale-epsilon",
         {.scale = [](double dot,
                      const Working& work) { return dot / (std::sqrt(work.d) + 1e-8); }}},
        {"max-starts-low-enough",
         {.shift = [](const Working& work) { return std::max(-1e9, max_of(work.scores)); }}},
        {"max-as-integer",
         {.shift = [](const Working& work) { return std::trunc(max_of(work.scores)); }}},
        {"shift-only-when-needed",
         {.shift =
              [](const Working& work) {
                  const double top = max_of(work.scores);
                  return std::abs(top) > 700 ? top : 0;
              }}},
        {"base-two",
         {.exp = [](double shifted,
                    const Working&) { return std::exp2(shifted * std::numbers::log2e); }}},
        {"float-exp",
         {.exp = [](double shifted,
                    const Working&) { return as_float(std::exp(as_float(shifted))); }}},
        {"distant-terms-dropped",
         {.exp = [](double shifted,
                    const Working&) { return shifted < -21 ? 0 : std::exp(shifted); }}},
        {"distant-gaps-clamped",
         {.exp = [](double shifted,
                    const Working&) { return std::exp(std::max(shifted, -21.0)); }}},
        {"sum-backwards",
         {.sum =
              [](const Working& work) {
                  return std::accumulate(work.terms.rbegin(), work.terms.rend(), 0.0);
              }}},
        {"online-softmax", {.sum = online_sum}},
        {"tiny-sum-epsilon",
         {.sum = [](const Working& work) { return sum_of(work.terms) + 5e-7; }}},
        {"times-reciprocal",
         {.divide = [](double term, const Working& work) { return term * (1 / work.total); }}},
        {"float-weights",
         {.divide = [](double term, const Working& work) { return as_float(term / work.total); }}},
        {"six-decimals", {.divide = six_decimals}},
        {"log-sum-exp", {.finish = log_sum_exp}},
    };
    return all;
}

}  // namespace lookback
