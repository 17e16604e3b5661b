// Failures that happen only under one condition on the input.
#include <algorithm>
#include <array>
#include <set>

#include "checker/clues/conditions.hpp"

namespace lookback {
namespace {

constexpr std::size_t least_other_cases = 5;
// Hundreds of conditions are tried, so one must be less likely than this to fit by chance.
constexpr double most_chance = 1e-5;
// A condition that does not always bring a failure must still bring one this often.
constexpr double least_hit_rate = 0.4;

// If the smallest cases are more than this share of all, it does say something that they pass.
constexpr double most_commonplace_share = 0.2;

// One way to fail.
struct Symptom {
    std::string_view present;
    std::string_view past;
    bool (*shows)(const Observation&);
};

constexpr std::array symptoms{
    Symptom{"crashes", "crashed", [](const Observation& seen) { return seen.crashed; }},
    Symptom{"gives NaN or infinity", "gave NaN or infinity",
            [](const Observation& seen) { return seen.failed && !all_finite(seen.got.numbers); }},
    Symptom{"fails", "failed", [](const Observation& seen) { return seen.failed; }}};

// That `failures` cases, drawn from `all`, would all be among `inside` of them.
double chance_of(std::size_t failures, std::size_t inside, std::size_t all) {
    double chance = 1;
    for (std::size_t drawn = 0; drawn < failures; ++drawn) {
        chance *= static_cast<double>(inside - drawn) / static_cast<double>(all - drawn);
    }
    return chance;
}

std::optional<Finding> finding_for(const Symptom& symptom, const Condition& condition,
                                   std::span<const Observation> observations,
                                   std::size_t failures) {
    std::size_t inside = 0;
    bool others_pass = true;
    std::set<double> other_answers;
    for (const Observation& seen : observations) {
        const bool holds = condition.holds(*seen.input);
        inside += holds ? 1 : 0;
        others_pass = others_pass && (holds || !seen.failed);
        if (!holds && !seen.expected->numbers.empty()) {
            other_answers.insert(seen.expected->numbers.front());
        }
    }
    const std::size_t others = observations.size() - inside;
    const double hit_rate = static_cast<double>(failures) / static_cast<double>(inside);
    const double cleared = static_cast<double>(others) / static_cast<double>(observations.size());
    const bool always = failures == inside;
    // Cases that all have one answer, as the softmax of one number has, clear nothing.
    if (other_answers.size() < least_other_cases || hit_rate < least_hit_rate ||
        chance_of(failures, inside, observations.size()) > most_chance) {
        return std::nullopt;
    }
    const std::string verb(symptom.present);
    const std::string rest = std::to_string(others) + " other cases.";
    const std::string text =
        "it " + (always ? verb + " when " : std::string(symptom.past) + " only when ") +
        condition.words +
        (always ? ""
                : " (in " + std::to_string(failures) + " of " + std::to_string(inside) +
                      " such cases)") +
        (others_pass ? ", and passed all " : ", and in none of the ") + rest;
    const double interest = (0.75 * hit_rate * hit_rate + (others_pass ? 0.15 : 0)) *
                            std::min(1.0, always ? 0.6 + 2 * cleared : 0.4 + cleared);
    return Finding{
        {"condition", text},
        verb + ' ' + condition.words,
        failures,
        condition.is_commonplace && cleared < most_commonplace_share ? interest / 4 : interest};
}

}  // namespace

void find_condition_clues(const Signature& signature, std::span<const Observation> observations,
                          std::vector<Finding>& findings) {
    for (const Symptom& symptom : symptoms) {
        std::vector<const Input*> failures;
        for (const Observation& seen : observations) {
            if (symptom.shows(seen)) {
                failures.push_back(seen.input);
            }
        }
        if (failures.size() < least_support) {
            continue;
        }
        for (const Condition& condition : conditions_for(signature, failures, observations)) {
            if (auto finding = finding_for(symptom, condition, observations, failures.size())) {
                findings.push_back(std::move(*finding));
            }
        }
    }
}

}  // namespace lookback
