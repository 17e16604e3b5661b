#include <functional>

#include "checker/attention/catalogue.hpp"

namespace lookback {
namespace {

constexpr std::string_view reread_scale =
    "Read the formula for a score again, and try it on the first example.";
constexpr std::string_view which_size = "What exactly does d count?";
constexpr std::string_view keep_digits = "An early rounding error goes into every later step.";

}  // namespace

std::vector<Mistake> scale_mistakes() {
    return {
        {"no-scaling",
         "The dot products go into the softmax without being scaled.",
         "Longer vectors give larger dot products. What does the task do about that?",
         {.scale = [](double dot, const Working&) { return dot; }}},

        {"divided-by-d",
         "The dot products are divided by d itself, which shrinks them too much.",
         reread_scale,
         {.scale = [](double dot, const Working& work) { return dot / work.d; }}},

        {"divided-by-d-squared",
         "The dot products are divided by the square of d.",
         reread_scale,
         {.scale = [](double dot, const Working& work) { return dot / (work.d * work.d); }}},

        {"divided-by-half-d",
         "The dot products are divided by half of d.",
         "Halving and taking a root agree when d is 4. Check the order of your operators.",
         {.scale = [](double dot, const Working& work) { return dot / (work.d / 2); }}},

        {"multiplied-by-root",
         "The dot products are multiplied by the scale instead of divided.",
         "Should scaling make a long vector's score larger or smaller?",
         {.scale = [](double dot, const Working& work) { return dot * std::sqrt(work.d); }}},

        {"scaled-by-key-count",
         "The scale comes from the number of keys.",
         which_size,
         {.scale = [](double dot, const Working& work) { return dot / std::sqrt(work.n); }}},

        {"scaled-by-all-entries",
         "The scale comes from the number of entries in all the keys together.",
         which_size,
         {.scale = [](double dot,
                      const Working& work) { return dot / std::sqrt(work.n * work.d); }}},

        {"scaled-by-query-length",
         "The dot products are divided by the query's length in space.",
         "Here the length of the query means how many entries it has.",
         {.scale =
              [](double dot, const Working& work) {
                  return dot / std::sqrt(dot_of(work.input.query, work.input.query));
              }}},

        {"scale-off-by-one",
         "The scale comes from one more or one less than d.",
         which_size,
         {.scale = [](double dot,
                      const Working& work) { return dot / std::sqrt(work.d + work.constant); }},
         {1, -1}},

        {"scale-fixed",
         "The scale is the same number whatever d is.",
         "The examples have one d each, but the tests have many.",
         {.scale = [](double dot, const Working& work) { return dot / std::sqrt(work.constant); }},
         {2, 4, 64, 256}},

        {"integer-root",
         "The square root of d is cut to a whole number.",
         "What is your scale when d is 2?",
         {.scale = [](double dot,
                      const Working& work) { return dot / std::floor(std::sqrt(work.d)); }}},

        {"root-rounded",
         "The square root of d is rounded.",
         keep_digits,
         {.scale =
              [](double dot, const Working& work) {
                  return dot / to_decimals(std::sqrt(work.d), work.constant);
              }},
         {0, 2, 3, 4, 5}},

        {"scale-epsilon",
         "A small number is added to the scale.",
         "d is at least 1. Can the scale ever be zero?",
         {.scale = [](double dot,
                      const Working& work) { return dot / (std::sqrt(work.d) + work.constant); }},
         {1e-3, 1e-4, 1e-5, 1e-6, 7e-7}},

        {"scaled-inside-loop",
         "The running total is scaled again after every product.",
         "How many times is the first product divided?",
         {.dot =
              [](Row query, Row key, const Working& work) {
                  return std::inner_product(
                      query.begin(), query.end(), key.begin(), 0.0,
                      [&](double sum, double product) {
                          return (sum + product) / std::sqrt(work.d);
                      },
                      std::multiplies());
              },
          .scale = [](double dot, const Working&) { return dot; }}},

        {"scaled-after-softmax",
         "The weights are scaled instead of the scores.",
         "The weights must add up to 1. At which step does the scale belong?",
         {.scale = [](double dot, const Working&) { return dot; },
          .divide = [](double term,
                       const Working& work) { return term / work.total / std::sqrt(work.d); }}},

        {"scores-negated",
         "The scores have the wrong sign, so the worst match gets the most weight.",
         "Which key should get the most weight in the first example?",
         {.scale = [](double dot, const Working& work) { return -dot / std::sqrt(work.d); }}},

        {"scores-floored",
         "The scores are rounded down to whole numbers.",
         "Check which kind of division you use.",
         {.scale = [](double dot,
                      const Working& work) { return std::floor(dot / std::sqrt(work.d)); }}},

        {"scores-truncated",
         "The scores are cut to whole numbers.",
         "Check the type that holds the scores.",
         {.scale = [](double dot,
                      const Working& work) { return std::trunc(dot / std::sqrt(work.d)); }}},

        {"scores-rounded",
         "The scores are rounded before the softmax.",
         keep_digits,
         {.scale =
              [](double dot, const Working& work) {
                  return to_decimals(dot / std::sqrt(work.d), work.constant);
              }},
         {0, 2, 3, 4, 5}},

        {"scores-clamped",
         "Scores are forced into a fixed range, so different large scores become equal.",
         "Only the gaps between scores matter. Tame large scores in a way that keeps the gaps.",
         {.scale =
              [](double dot, const Working& work) {
                  return std::clamp(dot / std::sqrt(work.d), -work.constant, work.constant);
              }},
         {10, 20, 30, 50, 80, 100, 500, 700, 709, 1e4, 1e6, 1.5999e7}},

        {"scores-capped",
         "Scores above a fixed value are cut down to it.",
         "Only the gaps between scores matter, and scores can be hugely negative too.",
         {.scale =
              [](double dot, const Working& work) {
                  return std::min(dot / std::sqrt(work.d), work.constant);
              }},
         {50, 100, 500, 700, 709, 1.5999e7}},

        {"scores-soft-capped",
         "Scores are squeezed through tanh, which shrinks the gaps between large ones.",
         "The task uses the scaled dot products as they are.",
         {.scale =
              [](double dot, const Working& work) {
                  return work.constant * std::tanh(dot / std::sqrt(work.d) / work.constant);
              }},
         {30, 50, 1e9}},

        {"scores-rescaled",
         "The scores are divided by the largest in size, which changes their gaps.",
         "Which operation on all the scores leaves the softmax as it was?",
         {.change_scores =
              [](Working& work) {
                  const double size = std::max(max_of(work.scores), -min_of(work.scores));
                  for (double& score : work.scores) {
                      score /= size > work.constant ? size : 1;
                  }
              }},
         {0, 700}},
    };
}

}  // namespace lookback
