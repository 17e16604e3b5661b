#include <functional>
#include <set>

#include "checker/attention/catalogue.hpp"

namespace lookback {
namespace {

constexpr std::string_view must_total_one =
    "What must the weights add up to, and which divisor makes that so?";
constexpr std::string_view check_sum_range =
    "Count the terms that reach your sum when there are two keys.";

void normalise_terms(Working& work) {
    work.total = sum_of(work.terms);
    std::ranges::transform(work.terms, work.weights.begin(),
                           [&](double term) { return term / work.total; });
}

}  // namespace

std::vector<Mistake> sum_mistakes() {
    return {
        {"not-normalised",
         "The terms are never divided by their sum.",
         must_total_one,
         {.divide = [](double term, const Working&) { return term; }}},

        {"divided-by-count",
         "The terms are divided by the number of keys instead of their sum.",
         must_total_one,
         {.divide = [](double term, const Working& work) { return term / work.n; }}},

        {"divided-by-score-sum",
         "The terms are divided by the sum of the scores instead of their own sum.",
         must_total_one,
         {.sum = [](const Working& work) { return sum_of(work.scores); }}},

        {"divided-by-norm",
         "The terms are divided by their length as a vector instead of their sum.",
         must_total_one,
         {.sum = [](const Working& work) { return std::sqrt(dot_of(work.terms, work.terms)); }}},

        {"division-inverted",
         "The sum is divided by each term, instead of the other way round.",
         must_total_one,
         {.divide = [](double term, const Working& work) { return work.total / term; }}},

        {"sum-starts-at-one",
         "The sum of the terms starts from 1.",
         "What is the sum of no terms?",
         {.sum = [](const Working& work) { return 1 + sum_of(work.terms); }}},

        {"sum-skips-first",
         "The sum leaves out the first term.",
         check_sum_range,
         {.sum = [](const Working& work) { return sum_of(Row(work.terms).subspan(1)); }}},

        {"sum-skips-last",
         "The sum leaves out the last term.",
         check_sum_range,
         {.sum = [](const Working& work) { return sum_of(first_of(work.terms, work.n - 1)); }}},

        {"sum-keeps-last-term",
         "Each term replaces the sum instead of adding to it.",
         check_sum_range,
         {.sum = [](const Working& work) { return work.terms.back(); }}},

        {"sum-of-distinct-terms",
         "Equal terms are counted once in the sum.",
         "Two keys with one score are still two keys.",
         {.sum =
              [](const Working& work) {
                  const std::set<double> distinct(work.terms.begin(), work.terms.end());
                  return std::accumulate(distinct.begin(), distinct.end(), 0.0);
              }}},

        {"running-sum",
         "Each term is divided by the sum so far, not by the whole sum.",
         "When is the sum complete?",
         {.finish =
              [](Working& work) {
                  std::partial_sum(work.terms.begin(), work.terms.end(), work.weights.begin());
                  std::ranges::transform(work.terms, work.weights, work.weights.begin(),
                                         std::divides());
              }}},

        {"sum-changes-in-place",
         "The sum is taken again after each weight has overwritten its term.",
         "Every term must be divided by the same number.",
         {.finish =
              [](Working& work) {
                  work.weights = work.terms;
                  for (double& weight : work.weights) {
                      weight /= sum_of(work.weights);
                  }
              }}},

        {"integer-sum",
         "The sum of the terms is a whole number, so fractions are lost.",
         "Check the type of the sum and of its starting value.",
         {.sum =
              [](const Working& work) {
                  return std::accumulate(
                      work.terms.begin(), work.terms.end(), 0.0,
                      [](double sum, double term) { return std::trunc(sum + term); });
              }}},

        {"float-sum",
         "The terms are added in single precision, where small ones vanish beside a large one.",
         "Check the type of the sum and of its starting value.",
         {.sum = [](const Working& work) -> double {
             return std::accumulate(work.terms.begin(), work.terms.end(), 0.0, add_in_float);
         }}},

        {"sum-epsilon",
         "A small number is added to the sum, which makes every weight too small.",
         "After the shift, what is the least that the sum can be?",
         {.sum = [](const Working& work) { return sum_of(work.terms) + work.constant; }},
         {1e-2, 1e-3, 1e-4, 1e-5, 5e-6, 2e-6, 1.01e-6}},

        {"top-keys-only",
         "Only the keys with the highest scores get any weight.",
         "Every key gets a weight, however many there are.",
         {.finish =
              [](Working& work) {
                  std::vector<std::size_t> order(work.terms.size());
                  std::iota(order.begin(), order.end(), 0);
                  std::ranges::stable_sort(order, std::greater(),
                                           [&](std::size_t key) { return work.terms[key]; });
                  for (auto rank = static_cast<std::size_t>(work.constant); rank < order.size();
                       ++rank) {
                      work.terms[order[rank]] = 0;
                  }
                  normalise_terms(work);
              }},
         {10, 50, 64, 256, 999}},

        {"softmax-twice",
         "The softmax is applied again to its own result.",
         "Follow one score through your code, step by step.",
         {.finish =
              [](Working& work) {
                  std::ranges::transform(work.weights, work.terms.begin(),
                                         [](double weight) { return std::exp(weight); });
                  normalise_terms(work);
              }}},
    };
}

}  // namespace lookback
