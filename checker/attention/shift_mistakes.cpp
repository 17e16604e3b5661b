#include <string>

#include "checker/attention/catalogue.hpp"

namespace lookback {
namespace {

constexpr std::string_view all_negative =
    "What do you subtract when the scores are -2000 and -2001?";
constexpr std::string_view leader_anywhere = "The largest score can belong to any key.";
constexpr std::string_view wide_scores =
    "Scores can lie thousands apart. After the shift, how large can the argument of exp be?";

}  // namespace

std::vector<Mistake> shift_mistakes() {
    return {
        {"overflow",
         "exp is applied to the raw scores. It overflows on large ones, and gives zero for very "
         "negative ones.",
         "Adding one number to every score leaves the weights as they are. Which number would make "
         "exp safe?",
         // The constant is how far a wider type such as long double puts the trouble off.
         {.shift =
              [](const Working& work) {
                  const double top = max_of(work.scores);
                  return std::abs(top) < work.constant ? top : 0;
              }},
         {0, long_double_reach}},

        {"max-starts-at-zero",
         "The search for the largest score starts from zero, or from the smallest positive number, "
         "so it fails when every score is very negative.",
         all_negative,
         {.shift = [](const Working& work) { return std::max(0.0, max_of(work.scores)); }}},

        {"max-starts-too-high",
         "The search for the largest score starts from a number that scores can go below.",
         "How low can a score go within the limits?",
         {.shift =
              [](const Working& work) { return std::max(work.constant, max_of(work.scores)); }},
         {-1000, -1e4, -1e5, -1e6, -1e7, -1.5999e7}},

        {"max-skips-first",
         "The search for the largest score misses the first key.",
         leader_anywhere,
         {.shift =
              [](const Working& work) {
                  return max_of(Row(work.scores).subspan(work.n > 1 ? 1 : 0));
              }}},

        {"max-skips-last",
         "The search for the largest score misses the last key.",
         leader_anywhere,
         {.shift =
              [](const Working& work) {
                  return max_of(first_of(work.scores, std::max(1.0, work.n - 1)));
              }}},

        {"max-of-first-block",
         "The search for the largest score looks at the first keys only.",
         leader_anywhere,
         {.shift =
              [](const Working& work) { return max_of(first_of(work.scores, work.constant)); }},
         {32, 256, 512}},

        {"max-of-ends",
         "Only the first and the last score are candidates for the largest.",
         leader_anywhere,
         {.shift =
              [](const Working& work) {
                  return std::max(work.scores.front(), work.scores.back());
              }}},

        {"max-forgets-zero",
         "A largest score so far of exactly zero is taken for no score yet.",
         "Zero is a score like any other. Check how you test for a missing value.",
         {.shift =
              [](const Working& work) {
                  return std::accumulate(work.scores.begin(), work.scores.end(), 0.0,
                                         [](double top, double score) {
                                             return top == 0 || score > top ? score : top;
                                         });
              }}},

        {"max-by-text-order",
         "The largest score is picked by sorting the scores as text, where 9 comes after 10.",
         "Check how your language's sort compares numbers by default.",
         {.shift =
              [](const Working& work) {
                  return std::ranges::max(work.scores, {},
                                          [](double score) { return std::to_string(score); });
              }}},

        {"max-before-scaling",
         "The largest dot product is subtracted from scores that have already been scaled.",
         "After the subtraction, what should the largest value be?",
         {.shift = [](const Working& work) { return max_of(work.scores) * std::sqrt(work.d); }}},

        {"shift-by-min",
         "The smallest score is subtracted, so widely spread scores still overflow.",
         wide_scores,
         {.shift = [](const Working& work) { return min_of(work.scores); }}},

        {"shift-by-mean",
         "The mean score is subtracted, so widely spread scores still overflow.",
         wide_scores,
         {.shift = [](const Working& work) { return sum_of(work.scores) / work.n; }}},

        {"shift-by-first",
         "The first score is subtracted, so a much larger one still overflows.",
         wide_scores,
         {.shift = [](const Working& work) { return work.scores.front(); }}},

        {"shift-by-last",
         "The last score is subtracted, so a much larger one still overflows.",
         wide_scores,
         {.shift = [](const Working& work) { return work.scores.back(); }}},

        {"shift-by-largest-size",
         "The largest absolute score is subtracted, so a very negative score turns every term to "
         "zero.",
         all_negative,
         {.shift =
              [](const Working& work) {
                  return std::max(max_of(work.scores), -min_of(work.scores));
              }}},

        {"shift-by-constant",
         "A fixed number is subtracted, which only moves the range in which exp works.",
         "No one number suits scores of both a million and minus a million.",
         {.shift = [](const Working& work) { return work.constant; }},
         {100, 500, 700, 1000}},

        {"shift-added",
         "The largest score is added instead of subtracted.",
         "After the shift, what should the largest value be?",
         {.shift = [](const Working& work) { return -max_of(work.scores); }}},

        {"shift-only-past-limit",
         "The scores are shifted only past a limit, but just inside it exp or the sum already "
         "breaks down.",
         "Is there any input on which shifting does harm?",
         {.shift =
              [](const Working& work) {
                  const double top = max_of(work.scores);
                  return std::abs(top) > work.constant ? top : 0;
              }},
         {703.3, 709, 709.78}},

        {"shift-only-past-underflow",
         "Negative scores are shifted only once exp gives zero, but it loses its digits before "
         "that.",
         "Is there any input on which shifting does harm?",
         {.shift =
              [](const Working& work) {
                  const double top = max_of(work.scores);
                  return top > 0 || top < work.constant ? top : 0;
              }},
         {-745, -740, -735}},

        {"running-max-not-rescaled",
         "Each score is shifted by the largest so far, and earlier terms are never corrected.",
         "Every score must be shifted by the same amount.",
         {.change_scores =
              [](Working& work) {
                  double top = work.scores.front();
                  for (double& score : work.scores) {
                      top = std::max(top, score);
                      score -= top;
                  }
              }}},

        {"blocks-shifted-apart",
         "Each block of keys is shifted by its own largest score.",
         "Every score must be shifted by the same amount.",
         {.change_scores =
              [](Working& work) {
                  const std::vector<double> scores = work.scores;
                  const auto block = static_cast<std::size_t>(work.constant);
                  double top = 0;
                  for (std::size_t index = 0; index < scores.size(); ++index) {
                      top = index % block == 0
                                ? max_of(first_of(Row(scores).subspan(index), work.constant))
                                : top;
                      work.scores[index] -= top;
                  }
              }},
         {64, 128, 512}},

        {"shift-in-numerator-only",
         "The terms are shifted, but the sum that divides them is not.",
         "The top and the bottom of the fraction must use the same terms.",
         {.sum =
              [](const Working& work) {
                  return sum_of(work.terms) * std::exp(max_of(work.scores));
              }}},

        {"shift-in-denominator-only",
         "The sum is of the shifted terms, but the terms that it divides are not shifted.",
         "The top and the bottom of the fraction must use the same terms.",
         {.finish =
              [](Working& work) {
                  std::ranges::transform(work.scores, work.weights.begin(), [&](double score) {
                      return std::exp(score) / work.total;
                  });
              }}},
    };
}

}  // namespace lookback
