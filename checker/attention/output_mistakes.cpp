#include <set>

#include "checker/attention/catalogue.hpp"

namespace lookback {
namespace {

constexpr std::string_view leave_weights = "A weight may be as close to 0 or 1 as it comes out.";
constexpr std::string_view keep_key_order = "The first weight belongs to the first key.";
constexpr std::string_view one_per_key = "Compare the number of weights with the number of keys.";

}  // namespace

std::vector<Mistake> output_mistakes() {
    return {
        {"weights-rounded",
         "The weights are rounded to too few decimals.",
         "How large an error does the task allow?",
         {.divide =
              [](double term, const Working& work) {
                  return to_decimals(term / work.total, work.constant);
              }},
         {1, 2, 3, 4, 5}},

        {"weights-to-few-digits",
         "The weights keep too few significant digits, as in half precision.",
         "How large an error does the task allow?",
         {.divide =
              [](double term, const Working& work) {
                  int exponent = 0;
                  const double fraction = std::frexp(term / work.total, &exponent);
                  return std::ldexp(std::nearbyint(fraction * work.constant) / work.constant,
                                    exponent);
              }},
         {0x1p8, 0x1p11, 0x1p17}},

        {"remainder-to-last",
         "The weights are rounded, and the last one takes up all the rounding errors.",
         "Each weight is checked by itself. The sum need not be exactly 1.",
         {.divide =
              [](double term, const Working& work) {
                  return to_decimals(term / work.total, work.constant);
              },
          .finish = [](Working& work) { work.weights.back() += 1 - sum_of(work.weights); }},
         {6, 8}},

        {"small-weights-zeroed",
         "Small weights are replaced by zero.",
         leave_weights,
         {.divide =
              [](double term, const Working& work) {
                  return term / work.total < work.constant ? 0 : term / work.total;
              }},
         {1e-3, 1e-4, 1e-5, 1.1e-6}},

        {"weights-clipped",
         "The weights are kept away from 0 and 1.",
         leave_weights,
         {.divide =
              [](double term, const Working& work) {
                  return std::clamp(term / work.total, work.constant, 1 - work.constant);
              }},
         {1e-3, 1e-4, 1e-5, 1.01e-6}},

        {"percentages",
         "The weights are given as percentages.",
         "What must the weights add up to?",
         {.divide = [](double term, const Working& work) { return 100 * term / work.total; }}},

        {"log-weights",
         "The logarithms of the weights are returned.",
         "Can a weight be negative?",
         {.finish =
              [](Working& work) {
                  const double log_total = max_of(work.scores) + std::log(work.total);
                  std::ranges::transform(work.scores, work.weights.begin(),
                                         [&](double score) { return score - log_total; });
              }}},

        {"cumulative-weights",
         "Each weight includes all the weights before it.",
         "What must the weights add up to?",
         {.finish =
              [](Working& work) {
                  std::partial_sum(work.weights.begin(), work.weights.end(), work.weights.begin());
              }}},

        {"weights-sorted",
         "The weights come back sorted.",
         keep_key_order,
         {.finish =
              [](Working& work) {
                  std::ranges::sort(work.weights, {},
                                    [&](double weight) { return work.constant * weight; });
              }},
         {1, -1}},

        {"weights-reversed",
         "The weights come back in reverse order.",
         keep_key_order,
         {.finish = [](Working& work) { std::ranges::reverse(work.weights); }}},

        {"first-key-skipped",
         "The first key is left out.",
         one_per_key,
         {.change_scores = [](Working& work) { work.scores.erase(work.scores.begin()); }}},

        {"last-key-skipped",
         "The last key is left out.",
         one_per_key,
         {.change_scores = [](Working& work) { work.scores.pop_back(); }}},

        {"key-count-capped",
         "Keys past a fixed number are left out.",
         "Read the limit on n again.",
         {.change_scores =
              [](Working& work) {
                  work.scores.resize(first_of(work.scores, work.constant).size());
              }},
         {100, 256, 512, 999}},

        {"equal-scores-merged",
         "Keys with equal scores are merged into one.",
         one_per_key,
         {.change_scores =
              [](Working& work) {
                  std::set<double> seen;
                  std::erase_if(work.scores,
                                [&](double score) { return !seen.insert(score).second; });
              }}},

        {"appended-to-zeros",
         "The weights are appended to a list that already holds a zero for each key.",
         one_per_key,
         {.finish =
              [](Working& work) {
                  work.weights.insert(work.weights.begin(), work.terms.size(), 0);
              }}},
    };
}

}  // namespace lookback
