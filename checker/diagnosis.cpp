#include "checker/diagnosis.hpp"

#include <tuple>

#include "checker/answer.hpp"
#include "solution/limits.hpp"

namespace lookback {
namespace {

constexpr std::string_view single_precision = "single-precision";

// Where C++ and JavaScript give NaN, infinity or zeros, Python raises an error. All are one thing.
bool has_collapsed(Row weights) {
    return std::ranges::all_of(weights, [](double weight) { return weight == 0; }) ||
           !std::ranges::all_of(weights, [](double weight) { return std::isfinite(weight); });
}

// Like largest_error, but relative for values far above any weight.
double largest_miss_of(Row predicted, Row got) {
    if (predicted.size() != got.size()) {
        return HUGE_VAL;
    }
    double largest = 0;
    for (std::size_t index = 0; index < got.size(); ++index) {
        const double size = std::abs(predicted[index]);
        const double miss = std::abs(predicted[index] - got[index]) / (size > 1 ? 10 * size : 1);
        largest = std::isnan(miss) ? HUGE_VAL : std::max(largest, miss);
    }
    return largest;
}

// How far two programs with one mistake may differ by adding in another order.
double rounding_noise(SoFar work, bool in_floats) {
    double noise = 4e-15 * std::max(max_of(work.scores), -min_of(work.scores));
    for (std::size_t index = 0; in_floats && index < work.input.key_count(); ++index) {
        const double mass = sum_over(work.input.query, work.input.key(index),
                                     [](double q, double k) { return std::abs(q * k); });
        noise = std::max(noise, 0x1p-22 * mass + 0x1p-24 * work.n);
    }
    return 1e-15 + (std::isfinite(noise) ? noise : 0);
}

// A subnormal sum has few digits, and its reciprocal overflows: programs then differ freely.
bool is_unpredictable(double total, bool in_floats) {
    return std::fpclassify(total) == FP_SUBNORMAL || (in_floats && total > 1e-46 && total < 1e-37);
}

bool may_collapse(SoFar work, bool in_floats) {
    const double total = in_floats ? as_float(work.total) : work.total;
    return has_collapsed(work.weights) || !std::isnormal(total);
}

}  // namespace

Diagnoser::Diagnoser() {
    const auto add = [&](const Mistake& mistake, double constant, bool in_floats) {
        Suspect suspect{&mistake, mistake.recipe, constant, in_floats};
        const int rank = in_floats ? 2 : 0;
        leads_.push_back({suspect, rank});
        if (suspect.recipe.shift == nullptr && mistake.id != single_precision) {
            suspect.recipe.shift = [](SoFar) { return 0.0; };
            leads_.push_back({suspect, rank + 1});
        }
    };
    for (const Mistake& mistake : mistakes()) {
        for (const double constant : mistake.constants) {
            add(mistake, constant, false);
        }
    }
    for (const std::string_view id :
         {single_precision.data(), "no-scaling", "divided-by-d", "overflow"}) {
        add(mistake_named(id), 0, true);
    }
}

bool Diagnoser::Lead::explains(const Case& input, Row expected, Row got) {
    const Working work = suspect.recipe.follow(input, suspect.constant);
    const double miss = largest_miss_of(work.weights, got);
    const double error = largest_error(expected, work.weights);
    const bool close = !accepts(expected, got) && std::isfinite(miss) && miss <= error / 20;
    if (is_unpredictable(work.total, suspect.in_floats)) {
        foretold += close ? 1 : 0;
        return true;
    }
    if (has_collapsed(got) && may_collapse(work, suspect.in_floats)) {
        ++foretold;
        return true;
    }
    const double noise = rounding_noise(work, suspect.in_floats);
    largest_miss = std::max(largest_miss, miss / noise);
    if (accepts(expected, got)) {
        false_alarms += error > 10 * limits::tolerance ? 1 : 0;
    } else if (close || (suspect.in_floats && suspect.mistake->id == single_precision)) {
        ++foretold;
    }
    // Printing six decimals costs half a tolerance.
    return miss <= 0.6 * limits::tolerance + noise;
}

void Diagnoser::observe(const Case& input, Row expected, Row got) {
    std::size_t kept = 0;
    for (Lead& lead : leads_) {
        if (lead.explains(input, expected, got)) {
            leads_[kept++] = lead;
        }
    }
    leads_.resize(kept);
}

bool Diagnoser::would_learn_from(const Case& input, Row expected) const {
    constexpr std::size_t enough_evidence = 4;
    std::optional<Weights> first;
    return std::ranges::any_of(leads_, [&](const Lead& lead) {
        const Weights weights = lead.suspect.weights(input);
        if (!first) {
            first = weights;
        }
        const bool agrees =
            has_collapsed(weights) ? has_collapsed(*first) : accepts(*first, weights);
        // Nothing rules out a suspect in floats while its exact twin stands.
        const bool splits =
            !agrees && (!lead.suspect.in_floats || leads_.front().suspect.in_floats);
        return splits || (lead.foretold < enough_evidence && !accepts(expected, weights));
    });
}

std::optional<Suspect> Diagnoser::conclusion() const {
    std::vector<Lead> proven;
    std::ranges::copy_if(leads_, std::back_inserter(proven),
                         [](const Lead& lead) { return lead.foretold > 4 * lead.false_alarms; });
    if (proven.empty()) {
        return std::nullopt;
    }
    const Lead best = std::ranges::min(
        proven, {}, [](const Lead& lead) { return std::tuple(lead.rank, lead.largest_miss); });
    const bool has_rival = std::ranges::any_of(proven, [&](const Lead& lead) {
        return lead.suspect.mistake != best.suspect.mistake && lead.rank == best.rank &&
               lead.largest_miss <= 10 * best.largest_miss;
    });
    return has_rival ? std::nullopt : std::optional(best.suspect);
}

}  // namespace lookback
