#include "checker/attention/catalogue.hpp"

namespace lookback {
namespace {

constexpr std::string_view small_gaps_count =
    "A gap of 0.00001 between two scores moves their weights by more than is allowed.";
constexpr std::string_view no_special_case = "The general formula covers this input too.";
constexpr std::string_view zero_counts = "What is exp of zero?";

void give_all_to_leader(Working& work) {
    std::ranges::fill(work.weights, 0.0);
    work.weights[std::ranges::max_element(work.scores) - work.scores.begin()] = 1;
}

void share_equally(Working& work) {
    std::ranges::fill(work.weights, 1 / work.n);
}

bool is_all_zeros(Row row) {
    return std::ranges::all_of(row, [](double entry) { return entry == 0; });
}

}  // namespace

std::vector<Mistake> shortcut_mistakes() {
    return {
        {"argmax",
         "The best key gets all the weight.",
         "Attention is shared. Look at the first example's weights.",
         {.finish = give_all_to_leader}},

        {"argmax-when-large",
         "When the scores are large, the best key gets all the weight.",
         "Large scores can still be close together.",
         {.finish =
              [](Working& work) {
                  if (std::abs(max_of(work.scores)) > work.constant) {
                      give_all_to_leader(work);
                  }
              }},
         {100, 500, 700, 1e6, 1.5999e7}},

        {"argmax-when-ahead",
         "When the best key is well ahead of the second, it gets all the weight.",
         "One distant key does not matter, but there can be 999 of them.",
         {.finish =
              [](Working& work) {
                  const auto is_close = [least = std::exp(-work.constant)](double term) {
                      return term >= least;
                  };
                  if (std::ranges::count_if(work.terms, is_close) == 1) {
                      give_all_to_leader(work);
                  }
              }},
         {10, 15, 20, 20.65}},

        {"uniform",
         "Every key gets the same weight, whatever its score.",
         "Check that your scores differ in the first example.",
         {.finish = share_equally}},

        {"uniform-when-close",
         "Scores that are nearly equal are treated as equal.",
         small_gaps_count,
         {.finish =
              [](Working& work) {
                  if (max_of(work.scores) - min_of(work.scores) < work.constant) {
                      share_equally(work);
                  }
              }},
         {1e-3, 1e-4, 1e-5, 5e-6}},

        {"ties-by-relative-gap",
         "Large scores that agree in their leading digits are treated as equal.",
         small_gaps_count,
         {.change_scores =
              [](Working& work) {
                  const double top = max_of(work.scores);
                  std::ranges::replace_if(
                      work.scores,
                      [&](double score) { return top - score <= work.constant * std::abs(top); },
                      top);
              }},
         {1e-5, 1e-9, 1e-12}},

        {"uniform-when-sum-is-zero",
         "When every term fades to zero, the keys get equal weights.",
         "Very negative scores still differ. Keep the terms from fading in the first place.",
         {.shift = [](const Working& work) { return std::max(0.0, max_of(work.scores)); },
          .finish =
              [](Working& work) {
                  if (work.total == 0) {
                      share_equally(work);
                      work.total = 1;
                  }
              }}},

        {"tie-goes-to-first",
         "Of the keys that share the top score, only the first gets any weight.",
         "Equal scores must get equal weights.",
         {.change_scores =
              [](Working& work) {
                  const auto leader = std::ranges::max_element(work.scores);
                  std::replace(leader + 1, work.scores.end(), *leader, -HUGE_VAL);
              }}},

        {"one-key-special-case",
         "A single key does not get the whole weight.",
         no_special_case,
         {.finish =
              [](Working& work) {
                  if (work.n == 1) {
                      work.weights = {work.constant * work.scores[0]};
                  }
              }},
         {0, 1}},

        {"zero-query-special-case",
         "A query of zeros gives weights of zero.",
         no_special_case,
         {.finish =
              [](Working& work) {
                  if (is_all_zeros(work.input.query)) {
                      std::ranges::fill(work.weights, 0.0);
                  }
              }}},

        {"zero-query-by-sum",
         "A query whose entries add up to zero is taken for a query of zeros.",
         no_special_case,
         {.finish =
              [](Working& work) {
                  if (sum_of(work.input.query) == 0) {
                      share_equally(work);
                  }
              }}},

        {"zero-keys-masked",
         "A key of zeros is treated as padding, and gets no weight.",
         zero_counts,
         {.dot = [](Row query, Row key,
                    const Working&) { return is_all_zeros(key) ? -1e30 : dot_of(query, key); }}},

        {"zero-scores-masked",
         "A score of zero is treated as missing, and gets no weight.",
         zero_counts,
         {.change_scores = [](Working& work) { std::ranges::replace(work.scores, 0.0, -1e30); }}},

        {"dot-stops-at-zero",
         "The dot product stops at the first entry that is zero.",
         "Zero is an entry like any other. Check your loop's condition.",
         {.dot =
              [](Row query, Row key, const Working&) {
                  return dot_of({query.begin(), std::ranges::find(query, 0.0)}, key);
              }}},

        {"padding-counted",
         "The keys are padded to a full block, and the padding takes some of the weight.",
         zero_counts,
         {.change_scores =
              [](Working& work) {
                  work.scores.resize(
                      static_cast<std::size_t>(std::ceil(work.n / work.constant) * work.constant));
              },
          .finish = [](Working& work) { work.weights.resize(work.input.key_count()); }},
         {4, 8}},

        {"mask-too-high",
         "Scores below a fixed value are all treated as masked.",
         "How low can a real score go within the limits?",
         {.change_scores =
              [](Working& work) {
                  std::ranges::replace_if(
                      work.scores, [&](double score) { return score < work.constant; },
                      work.constant);
              }},
         {-1e4, -1e6, -1.5999e7}},

        {"float-when-big",
         "Large inputs take a faster path in single precision.",
         "A large input needs as many digits as a small one.",
         {.scale =
              [](double dot, const Working& work) {
                  const double score = dot / std::sqrt(work.d);
                  return work.n * work.d > work.constant ? as_float(score) : score;
              }},
         {1e4, 1e5}},
    };
}

}  // namespace lookback
