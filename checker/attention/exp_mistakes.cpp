#include <numbers>

#include "checker/attention/catalogue.hpp"

namespace lookback {
namespace {

constexpr std::string_view use_library_exp =
    "The standard library's exponential is both fast and exact enough.";
constexpr std::string_view small_terms_add_up =
    "One tiny term does not matter, but there can be 999 of them.";

}  // namespace

std::vector<Mistake> exp_mistakes() {
    return {
        {"raw-scores",
         "The scores themselves are returned, with no softmax.",
         "The weights must be positive and add up to 1.",
         {.finish = [](Working& work) { work.weights = work.scores; }}},

        {"no-exp",
         "The scores are divided by their sum, with no exp.",
         "What would a negative score give? Read the definition of softmax again.",
         {.shift = [](const Working&) { return 0.0; },
          .exp = [](double score, const Working&) { return score; }}},

        {"wrong-base",
         "The scores are exponents of another base than e.",
         "Check which function you call for the power.",
         {.exp = [](double shifted,
                    const Working& work) { return std::pow(work.constant, shifted); }},
         {2, 10}},

        {"e-rounded",
         "The powers use a rounded value of e.",
         use_library_exp,
         {.exp = [](double shifted,
                    const Working& work) { return std::pow(work.constant, shifted); }},
         {2.7, 2.71, 2.72, 2.718, 2.7183, 2.71828}},

        {"shift-reversed",
         "Each score is subtracted from the largest, instead of the other way round.",
         "Which key should get the most weight in the first example?",
         {.exp = [](double shifted, const Working&) { return std::exp(-shifted); }}},

        {"exp-twice",
         "exp is applied twice.",
         "Follow one score through your code, step by step.",
         {.exp = [](double shifted, const Working&) { return std::exp(std::exp(shifted)); }}},

        {"sigmoid",
         "Each score goes through a sigmoid instead of exp.",
         "Read the definition of softmax again.",
         {.shift = [](const Working&) { return 0.0; },
          .exp = [](double score, const Working&) { return 1 / (1 + std::exp(-score)); }}},

        {"exp-series",
         "exp is approximated by the start of its series, which fails far from zero.",
         use_library_exp,
         {.exp =
              [](double shifted, const Working& work) {
                  double sum = 1;
                  for (auto power = static_cast<int>(work.constant); power > 0; --power) {
                      sum = 1 + sum * shifted / power;
                  }
                  return sum;
              }},
         {9, 10, 19, 20, 50}},

        {"exp-by-squaring",
         "exp is approximated by a high power of a number close to 1.",
         use_library_exp,
         {.exp =
              [](double shifted, const Working& work) {
                  return std::pow(std::max(0.0, 1 + shifted / work.constant), work.constant);
              }},
         {256, 1024, 0x1p22}},

        {"exp-bit-trick",
         "exp is approximated by straight lines between powers of two.",
         use_library_exp,
         {.exp =
              [](double shifted, const Working&) {
                  const double power = shifted * std::numbers::log2e;
                  return std::exp2(std::floor(power)) * (1 + power - std::floor(power));
              }}},

        {"exp-table",
         "exp is looked up in a table, without regard to what lies between its rows.",
         use_library_exp,
         {.exp =
              [](double shifted, const Working& work) {
                  return std::exp(std::trunc(shifted * work.constant) / work.constant);
              }},
         {256, 1024, 131072}},

        {"gaps-clamped",
         "Scores far below the largest are raised to a floor, so their keys get too much weight.",
         small_terms_add_up,
         {.exp = [](double shifted,
                    const Working& work) { return std::exp(std::max(shifted, -work.constant)); }},
         {10, 15, 16, 18, 20, 20.7}},

        {"small-terms-dropped",
         "Terms far below the largest are treated as zero.",
         small_terms_add_up,
         {.exp =
              [](double shifted, const Working& work) {
                  return shifted < -work.constant ? 0 : std::exp(shifted);
              }},
         {10, 13.8155, 15, 16, 18.4207, 20, 20.65}},

        {"term-epsilon",
         "A small number is added to every term.",
         small_terms_add_up,
         {.exp = [](double shifted,
                    const Working& work) { return std::exp(shifted) + work.constant; }},
         {1e-6, 1e-7, 1e-8, 1.1e-9}},

        {"terms-rounded",
         "The terms are rounded before they are added up.",
         small_terms_add_up,
         {.exp = [](double shifted,
                    const Working& work) { return to_decimals(std::exp(shifted), work.constant); }},
         {2, 3, 4, 6, 8}},
    };
}

}  // namespace lookback
