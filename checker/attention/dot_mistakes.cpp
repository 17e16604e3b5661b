#include <functional>

#include "checker/attention/catalogue.hpp"

namespace lookback {
namespace {

constexpr std::string_view check_dot_range = "Count the products that your loop adds when d is 2.";
constexpr std::string_view recall_dot =
    "Work out the first example's dot products by hand, and compare them with yours.";
constexpr std::string_view signs_count =
    "A key that points away from the query should score below one at right angles to it.";
constexpr std::string_view check_types =
    "Entries can be fractions. Check the type of every variable and starting value.";
constexpr std::string_view small_meets_large =
    "A tiny change to one entry is multiplied by another entry of up to 1000.";
constexpr std::string_view count_digits =
    "Scores reach millions, and their sixth decimal still counts. How many digits is that?";

}  // namespace

std::vector<Mistake> dot_mistakes() {
    return {
        {"dot-skips-first",
         "The dot product leaves out the first entry.",
         check_dot_range,
         {.dot = [](Row query, Row key,
                    const Working&) { return dot_of(query.subspan(1), key.subspan(1)); }}},

        {"dot-skips-last",
         "The dot product leaves out the last entry.",
         check_dot_range,
         {.dot = [](Row query, Row key,
                    const Working& work) { return dot_of(first_of(query, work.d - 1), key); }}},

        {"dot-drops-remainder",
         "The dot product works in blocks and leaves out the entries after the last full one.",
         "What happens when d is not a multiple of the block's size?",
         {.dot =
              [](Row query, Row key, const Working& work) {
                  return dot_of(first_of(query, work.d - std::fmod(work.d, work.constant)), key);
              }},
         {2, 4, 8, 16}},

        {"dimension-capped",
         "The dot product stops after a fixed number of entries.",
         "Read the limit on d again.",
         {.dot = [](Row query, Row key,
                    const Working& work) { return dot_of(first_of(query, work.constant), key); }},
         {2, 3, 4, 64, 100, 128, 255}},

        {"dot-runs-to-n",
         "The dot product runs over as many entries as there are keys.",
         "Which size counts keys, and which counts entries?",
         {.dot = [](Row query, Row key,
                    const Working& work) { return dot_of(first_of(query, work.n), key); }}},

        {"dot-keeps-last-product",
         "Each product replaces the one before, so only the last counts.",
         "Watch the running total as the loop goes round.",
         {.dot = [](Row query, Row key, const Working&) { return query.back() * key.back(); }}},

        {"dot-not-reset",
         "Each dot product starts from the previous key's total.",
         "What does the running total hold when the second key begins?",
         {.change_scores =
              [](Working& work) {
                  std::partial_sum(work.scores.begin(), work.scores.end(), work.scores.begin());
              }}},

        {"entries-added",
         "The entries of the query and the key are added instead of multiplied.",
         recall_dot,
         {.dot = [](Row query, Row key, const Working&) { return sum_of(query) + sum_of(key); }}},

        {"product-of-sums",
         "Every entry of the query is multiplied by every entry of the key.",
         recall_dot,
         {.dot = [](Row query, Row key, const Working&) { return sum_of(query) * sum_of(key); }}},

        {"query-ignored",
         "The scores come from the keys alone.",
         recall_dot,
         {.dot = [](Row, Row key, const Working&) { return sum_of(key); }}},

        {"key-dot-key",
         "Each key is multiplied by itself instead of by the query.",
         recall_dot,
         {.dot = [](Row, Row key, const Working&) { return dot_of(key, key); }}},

        {"absolute-products",
         "The products lose their signs before they are added.",
         signs_count,
         {.dot =
              [](Row query, Row key, const Working&) {
                  return sum_over(query, key, [](double q, double k) { return std::abs(q * k); });
              }}},

        {"absolute-scores",
         "The scores lose their signs.",
         signs_count,
         {.dot = [](Row query, Row key, const Working&) { return std::abs(dot_of(query, key)); }}},

        {"negative-scores-zeroed",
         "Negative scores are raised to zero.",
         signs_count,
         {.dot = [](Row query, Row key,
                    const Working&) { return std::max(0.0, dot_of(query, key)); }}},

        {"distance-for-dot",
         "The score is a squared distance instead of a dot product.",
         recall_dot,
         {.dot =
              [](Row query, Row key, const Working&) {
                  return -sum_over(query, key,
                                   [](double q, double k) { return (q - k) * (q - k); });
              }}},

        {"cosine-similarity",
         "The dot product is divided by the lengths of the vectors.",
         "The scale depends on how many entries there are, not on their values.",
         {.dot =
              [](Row query, Row key, const Working&) {
                  return dot_of(query, key) / std::sqrt(dot_of(query, query) * dot_of(key, key));
              },
          .scale = [](double dot,
                      const Working& work) { return dot / std::pow(work.d, work.constant); }},
         {0, 0.5}},

        {"square-keys-transposed",
         "When n equals d, columns of the keys are taken for keys.",
         "Each row is one key, whatever the shape.",
         {.change_scores =
              [](Working& work) {
                  for (std::size_t column = 0; work.n == work.d && column < work.scores.size();
                       ++column) {
                      work.scores[column] = 0;
                      for (std::size_t row = 0; row < work.scores.size(); ++row) {
                          work.scores[column] += work.input.query[row] *
                                                 work.input.key(row)[column] / std::sqrt(work.d);
                      }
                  }
              }}},

        {"integer-entries",
         "The entries are cut to whole numbers.",
         check_types,
         {.dot =
              [](Row query, Row key, const Working&) {
                  return sum_over(query, key,
                                  [](double q, double k) { return std::trunc(q) * std::trunc(k); });
              }}},

        {"integer-accumulator",
         "The running total of the dot product is a whole number, so fractions are lost.",
         check_types,
         {.dot =
              [](Row query, Row key, const Working&) {
                  return std::inner_product(
                      query.begin(), query.end(), key.begin(), 0.0,
                      [](double sum, double product) { return std::trunc(sum + product); },
                      std::multiplies());
              }}},

        {"entries-rounded",
         "The entries are rounded before they are multiplied.",
         small_meets_large,
         {.dot =
              [](Row query, Row key, const Working& work) {
                  const double scale = std::pow(10, work.constant);
                  return sum_over(query, key,
                                  [&](double q, double k) {
                                      return std::nearbyint(q * scale) * std::nearbyint(k * scale);
                                  }) /
                         scale / scale;
              }},
         {2, 6, 9}},

        {"tiny-entries-dropped",
         "Entries close to zero are treated as zero.",
         small_meets_large,
         {.dot =
              [](Row query, Row key, const Working& work) {
                  return sum_over(query, key, [&](double q, double k) {
                      return std::min(std::abs(q), std::abs(k)) < work.constant ? 0 : q * k;
                  });
              }},
         {1e-6, 1e-8, 1e-9}},

        {"entries-clamped",
         "Large entries are cut down before they are multiplied.",
         "Every entry from -1000 to 1000 is legal, and counts in full.",
         {.dot =
              [](Row query, Row key, const Working& work) {
                  const double most = work.constant;
                  return sum_over(query, key, [&](double q, double k) {
                      return std::clamp(q, -most, most) * std::clamp(k, -most, most);
                  });
              }},
         {10, 100, 999.999}},

        {"float-entries",
         "The entries are stored in single precision, which keeps about seven digits.",
         count_digits,
         {.dot =
              [](Row query, Row key, const Working&) {
                  return sum_over(query, key,
                                  [](double q, double k) { return as_float(q) * as_float(k); });
              }}},

        {"float-accumulator",
         "The dot product is added up in single precision, which keeps about seven digits.",
         count_digits,
         {.dot = [](Row query, Row key, const Working&) -> double {
             return std::inner_product(query.begin(), query.end(), key.begin(), 0.0, add_in_float,
                                       std::multiplies());
         }}},

        {"float-scores",
         "The scores are stored in single precision, which keeps about seven digits.",
         count_digits,
         {.scale = [](double dot,
                      const Working& work) { return as_float(dot / std::sqrt(work.d)); }}},

        {"single-precision",
         "The scores are worked out with about seven digits, as in single precision.",
         count_digits,
         {.dot = [](Row query, Row key, const Working&) -> double {
              return std::inner_product(
                  query.begin(), query.end(), key.begin(), 0.0F, std::plus(),
                  [](double q, double k) { return static_cast<float>(q) * static_cast<float>(k); });
          },
          .scale =
              [](double dot, const Working& work) {
                  return as_float(dot / as_float(std::sqrt(work.d)));
              }}},
    };
}

}  // namespace lookback
