#include "checker/attention/recipe_diagnoser.hpp"

#include <functional>
#include <tuple>

#include "checker/attention/catalogue.hpp"
#include "checker/closeness.hpp"

namespace lookback {
namespace {

constexpr std::string_view single_precision_id = "single-precision";

// Rounding moves a weight by a few units in the last place of a score (in floats, of the products
// that make it up), and by one for each term of the sum.
constexpr double double_score_noise = 4e-15;
constexpr double double_weight_noise = 1e-15;
constexpr double float_product_noise = 0x1p-22;
constexpr double float_term_noise = 0x1p-24;
// From where a float rounds to zero up to a little past its smallest normal number.
constexpr Range float_subnormals{1e-46, 1e-37};
// Values far above any weight are compared relatively, and this many times more loosely.
constexpr double large_value_slack = 10;
// Printing six decimals costs half a tolerance.
constexpr double printing_allowance = 0.6;
// A prediction is close if it misses by less than this share of the error that it predicts.
constexpr double close_share = 1.0 / 20;
// A predicted error of this many tolerances is one that rounding could not have hidden.
constexpr double clear_error = 10;
// So many close predictions are evidence enough, and outweigh one false alarm.
constexpr std::size_t enough_evidence = 4;
// Another mistake is a rival unless it fits this many times worse than the best.
constexpr double decisive_lead = 10;

// Whether an answer is NaN, infinite, all zeros or missing. These count as one outcome, because
// Python raises an error where C++ and JavaScript give such numbers.
bool has_collapsed(Row weights) {
    return std::ranges::all_of(weights, [](double weight) { return weight == 0; }) ||
           !all_finite(weights);
}

// Like largest_error, but relative for values far above any weight.
double largest_miss_of(Row predicted, Row got) {
    if (predicted.size() != got.size()) {
        return HUGE_VAL;
    }
    double largest = 0;
    for (std::size_t index = 0; index < got.size(); ++index) {
        const double size = std::abs(predicted[index]);
        const double miss =
            std::abs(predicted[index] - got[index]) / (size > 1 ? large_value_slack * size : 1);
        largest = std::isnan(miss) ? HUGE_VAL : std::max(largest, miss);
    }
    return largest;
}

// How far two programs with one mistake may differ by adding in another order.
double rounding_noise(const Working& work, bool in_floats) {
    double noise = double_score_noise * std::max(max_of(work.scores), -min_of(work.scores));
    for (std::size_t index = 0; in_floats && index < work.input.key_count(); ++index) {
        const double mass = sum_over(work.input.query, work.input.key(index),
                                     [](double q, double k) { return std::abs(q * k); });
        noise = std::max(noise, float_product_noise * mass + float_term_noise * work.n);
    }
    return double_weight_noise + (std::isfinite(noise) ? noise : 0);
}

// A subnormal sum has few digits, and its reciprocal overflows: programs then differ freely.
bool is_unpredictable(double total, bool in_floats) {
    return std::fpclassify(total) == FP_SUBNORMAL || (in_floats && float_subnormals.holds(total));
}

bool may_collapse(const Working& work, bool in_floats) {
    const auto overflows = [](double weight) { return std::isinf(as_float(weight)); };
    return has_collapsed(work.weights) ||
           !std::isnormal(in_floats ? as_float(work.total) : work.total) ||
           (in_floats && std::ranges::any_of(work.weights, overflows));
}

// One guess at what the submission computes, and how it has fared so far.
struct Hypothesis {
    const Mistake* mistake;
    Recipe recipe;
    double constant;
    // Single precision rounds differently in every program, so only the error's size is compared.
    bool in_floats;
    int rank;                      // a simpler explanation has a lower one, and wins
    double largest_miss = 0;       // in units of rounding noise
    std::size_t predicted = 0;     // wrong answers that it predicted closely
    std::size_t false_alarms = 0;  // right answers where it predicted a clear error
    // It gave an answer beyond the range of floats, as a program that widens to doubles midway can.
    bool outlasted_floats = false;

    bool explains(const Tolerance& tolerance, const Probe& probe, Row got) {
        const Working work = recipe.follow(probe.input, constant);
        const double miss = largest_miss_of(work.weights, got);
        const double error = largest_error(probe.expected, work.weights);
        const bool right = all_close(tolerance, probe.expected, got);
        const bool close = !right && std::isfinite(miss) && miss <= close_share * error;
        if (is_unpredictable(work.total, in_floats)) {
            predicted += close ? 1 : 0;
            return true;
        }
        if (has_collapsed(got) && may_collapse(work, in_floats)) {
            ++predicted;
            return true;
        }
        outlasted_floats |= in_floats && !std::isnormal(as_float(work.total));
        const double noise = rounding_noise(work, in_floats);
        largest_miss = std::max(largest_miss, miss / noise);
        if (right) {
            false_alarms += error > clear_error * tolerance.around(1) ? 1 : 0;
        } else if (close || (in_floats && mistake->id == single_precision_id)) {
            ++predicted;
        }
        return miss <= printing_allowance * tolerance.around(1) + noise + rounding_step();
    }

    // A weight that floats have moved a little can round to the next step of the output.
    double rounding_step() const {
        return in_floats && mistake->id == "weights-rounded" ? std::pow(10, -constant) : 0;
    }
};

enum class Arithmetic { doubles, long_doubles, floats };

void add_hypotheses(std::vector<Hypothesis>& list, const Mistake& mistake, Arithmetic arithmetic) {
    const bool in_floats = arithmetic == Arithmetic::floats;
    for (const double constant : mistake.constants) {
        Hypothesis guess{&mistake, mistake.recipe, constant, in_floats,
                         2 * static_cast<int>(arithmetic)};
        guess.recipe.in_long_doubles = arithmetic == Arithmetic::long_doubles;
        list.push_back(guess);
        if (guess.recipe.shift == nullptr && mistake.id != single_precision_id) {
            guess.recipe.shift = [](const Working&) { return 0.0; };
            ++guess.rank;
            list.push_back(guess);
        }
    }
}

class RecipeDiagnoser : public Diagnoser {
public:
    RecipeDiagnoser(const Tolerance& tolerance, Precision precision) : tolerance_(tolerance) {
        for (const Mistake& mistake : mistakes()) {
            if (precision == Precision::double_precision || mistake.id != single_precision_id) {
                add_hypotheses(hypotheses_, mistake, Arithmetic::doubles);
            }
        }
        if (precision == Precision::double_precision) {
            add_hypotheses(hypotheses_, mistake_named(single_precision_id), Arithmetic::floats);
        }
    }

    void observe(const Probe& probe, Row got) override {
        gave_an_answer_ |= !has_collapsed(got);
        drop_refuted(probe, got);
        if (tried_other_types_) {
            return;
        }
        history_.emplace_back(probe, Numbers(got.begin(), got.end()));
        // Few submissions need the other number types, so they wait until all else has failed.
        if (hypotheses_.empty()) {
            tried_other_types_ = true;
            for (const Mistake& mistake : mistakes()) {
                if (mistake.id != single_precision_id) {
                    add_hypotheses(hypotheses_, mistake, Arithmetic::long_doubles);
                    add_hypotheses(hypotheses_, mistake, Arithmetic::floats);
                }
            }
            for (const auto& [earlier, answer] : history_) {
                drop_refuted(earlier, answer);
            }
        }
    }

    bool would_learn_from(const Probe& probe) const override {
        std::optional<Weights> first;
        return std::ranges::any_of(hypotheses_, [&](const Hypothesis& guess) {
            const Weights weights = guess.recipe.follow(probe.input, guess.constant).weights;
            if (!first) {
                first = weights;
            }
            const bool agrees = has_collapsed(weights) ? has_collapsed(*first)
                                                       : all_close(tolerance_, *first, weights);
            // Nothing rules out a guess in floats while an exact one stands.
            const bool splits = !agrees && (!guess.in_floats || hypotheses_.front().in_floats);
            return splits || (guess.predicted < enough_evidence &&
                              !all_close(tolerance_, probe.expected, weights));
        });
    }

    bool has_suspects() const override { return !hypotheses_.empty(); }

    std::optional<Suspect> conclusion() const override {
        std::vector<Hypothesis> proven;
        std::ranges::copy_if(hypotheses_, std::back_inserter(proven), [](const Hypothesis& guess) {
            return guess.predicted > enough_evidence * guess.false_alarms;
        });
        // Code that fails on everything looks like any mistake that does, for whatever reason.
        if (proven.empty() || !gave_an_answer_) {
            return std::nullopt;
        }
        const auto fit = [](const Hypothesis& guess) {
            return std::tuple(guess.rank, guess.largest_miss);
        };
        const auto [rank, miss] = fit(std::ranges::min(proven, {}, fit));
        std::erase_if(proven, [rank = rank, miss = miss](const Hypothesis& guess) {
            return guess.rank != rank || guess.largest_miss > decisive_lead * miss;
        });
        if (!std::ranges::all_of(proven, &Hypothesis::outlasted_floats)) {
            std::erase_if(proven, std::mem_fn(&Hypothesis::outlasted_floats));
        }
        const Hypothesis best = std::ranges::min(proven, {}, fit);
        if (std::ranges::count(proven, best.mistake, &Hypothesis::mistake) != std::ssize(proven)) {
            return std::nullopt;
        }
        const Mistake& mistake = *best.mistake;
        const std::string id(mistake.id);
        const auto which = std::ranges::find(mistake.constants, best.constant);
        return Suspect{{id, std::string(mistake.explanation), std::string(mistake.hint)},
                       [best](const Input& input) {
                           return list_output(best.recipe.follow(input, best.constant).weights);
                       },
                       id + ' ' + std::to_string(best.rank) + ' ' +
                           std::to_string(which - mistake.constants.begin()),
                       best.in_floats,
                       best.constant};
    }

private:
    void drop_refuted(const Probe& probe, Row got) {
        std::size_t kept = 0;
        for (Hypothesis& guess : hypotheses_) {
            if (guess.explains(tolerance_, probe, got)) {
                hypotheses_[kept++] = guess;
            }
        }
        hypotheses_.resize(kept);
    }

    Tolerance tolerance_;
    std::vector<Hypothesis> hypotheses_;
    std::vector<std::pair<Probe, Numbers>> history_;
    bool tried_other_types_ = false;
    bool gave_an_answer_ = false;
};

}  // namespace

std::unique_ptr<Diagnoser> make_recipe_diagnoser(const Tolerance& tolerance, Precision precision) {
    return std::make_unique<RecipeDiagnoser>(tolerance, precision);
}

}  // namespace lookback
