#include "judge/authoring/audit.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "judge/exercises/rounding.hpp"
#include "judge/exercises/trial.hpp"
#include "judge/support/parallel.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

// Leaving out more than one case in so many is worth a warning.
constexpr std::size_t often = 3;

AuditRow audit_solution(const Exercise& exercise, const KnownSolution& known,
                        const TestSet& tests) {
    AuditRow row{.id = known.id, .constant = known.constant};
    for (std::size_t group = 0; group < exercise.groups.size(); ++group) {
        const std::span<const SolvedCase> own = tests_in(tests, exercise.groups[group]);
        for_each_answer(known.solver, inputs_of(own), [&](std::size_t index, const Answer& answer) {
            const SolvedCase& test = own[index];
            const double margin = error_of(exercise.checker(), test.expected, answer);
            const bool rejected =
                verdict_on(exercise.checker(), test.expected, answer) != Verdict::AC;
            row.margins.at(group) = std::max(row.margins.at(group), margin);
            row.rejected_by.at(group) |= rejected;
            if (exercise.carries_points(test)) {
                row.margin = std::max(row.margin, margin);
                row.loses_points |= rejected;
            }
            if (rejected && row.first_failure.empty()) {
                row.first_failure = fmt::format("{}/{}: {}", test.group, test.name,
                                                make_trial(exercise, test, answer).message);
            }
            // Each further case of the group could cost another time limit.
            return !broke_limit(answer.ending);
        });
    }
    return row;
}

// Of the entries with one id, keeps the one that does worst: whose margin comes first by
// `is_worse`.
std::vector<AuditRow> audit_all(const Exercise& exercise, std::vector<KnownSolution> known,
                                const auto& is_worse, const TestSet& tests) {
    std::vector<AuditRow> rows(known.size());
    for_each_in_parallel(known.size(), [&](std::size_t index) {
        rows[index] = audit_solution(exercise, std::exchange(known[index], {}), tests);
    });
    std::vector<AuditRow> hardest;
    for (AuditRow& row : rows) {
        if (hardest.empty() || hardest.back().id != row.id) {
            hardest.push_back(std::move(row));
        } else if (is_worse(row.margin, hardest.back().margin)) {
            hardest.back() = std::move(row);
        }
    }
    return hardest;
}

}  // namespace

std::vector<std::string_view> AuditRow::rejecting_groups() const {
    std::vector<std::string_view> names;
    for (std::size_t group = 0; group < default_groups.size(); ++group) {
        if (rejected_by[group]) {
            names.push_back(default_groups[group].name);
        }
    }
    return names;
}

std::vector<std::string_view> Audit::survivors() const {
    std::vector<std::string_view> ids;
    for (const AuditRow& row : mistakes) {
        if (!row.loses_points) {
            ids.push_back(row.id);
        }
    }
    return ids;
}

std::vector<std::string_view> Audit::wrongly_rejected() const {
    std::vector<std::string_view> ids;
    for (const AuditRow& row : correct_variants) {
        if (!row.rejecting_groups().empty()) {
            ids.push_back(row.id);
        }
    }
    return ids;
}

std::size_t Audit::case_count() const {
    return std::accumulate(cases.begin(), cases.end(), std::size_t{0});
}

std::vector<std::string> Audit::warnings() const {
    std::vector<std::string> texts;
    if (often * tally.illegal > tally.tried) {
        texts.push_back(
            "The reference often refuses inputs that are in range. If it should not, mend it; if "
            "it should, narrower ranges or a generator give stronger tests.");
    }
    if (often * tally.unstable > tally.tried || often * blunt_cases > case_count()) {
        texts.emplace_back(
            "Many cases test little, since their answers move with the last digits of the input. "
            "Narrower ranges would help, and so would the type bool or int for any mask or count.");
    }
    if (only_advises && !(survivors().empty() && wrongly_rejected().empty())) {
        texts.emplace_back(
            "The mistakes and variants were written for another tolerance. Those listed below show "
            "what yours lets through or shuts out, and do not fail the audit.");
    }
    if (!shrinks) {
        texts.emplace_back(
            "Counterexamples are not shrunk, since that could break the generator's structure. "
            "They would be if the reference refused inputs that lack it.");
    }
    if (!unstable_cases.empty()) {
        texts.push_back(fmt::format(
            "These cases were kept because you chose them, but their answers move with the last "
            "digits of the input, so a sound solution may fail them: {}.",
            listed(unstable_cases)));
    }
    return texts;
}

Audit audit(const Exercise& exercise, const MadeTests& made) {
    Audit result{.tally = made.tally,
                 .mistakes = audit_all(exercise, exercise.catalogue.wrong(exercise), std::less(),
                                       made.tests),
                 .correct_variants = audit_all(exercise, exercise.catalogue.right(exercise),
                                               std::greater(), made.tests),
                 .only_advises = exercise.catalogue.is_for_another_tolerance,
                 .shrinks = exercise.families.may_shrink(exercise)};
    for (const KnownSolution& junk : exercise.catalogue.junk(exercise)) {
        if (!audit_solution(exercise, junk, made.tests).loses_points) {
            result.accepted_junk.push_back(junk.id);
        }
    }
    // Only a case that a person chose is kept without allowances, and only if it is not stable.
    TestSet chosen;
    for (const SolvedCase& test : made.tests) {
        ++result.cases.at(group_index(test.group));
        result.blunt_cases += exercise.checker().is_blunt(test.expected) ? 1 : 0;
        if (test.expected.allowances.empty()) {
            chosen.push_back(test);
        }
    }
    allow_for_rounding(exercise, chosen, Scrutiny::of_a_finding);
    for (const SolvedCase& test : chosen) {
        if (!test.has_answer() || exercise.checker().is_blunt(test.expected)) {
            result.unstable_cases.push_back(fmt::format("{}/{}", test.group, test.name));
        }
    }
    return result;
}

std::vector<Audit> audit_parts(const ExercisePointer& exercise, std::span<const MadeTests> made) {
    std::vector<Audit> audits;
    for (const Part& part : parts_of(exercise)) {
        audits.push_back(audit(*part.exercise, made[audits.size()]));
        audits.back().part = exercise->parts.empty() ? "" : part.name;
        part.exercise->release_processes();
    }
    return audits;
}

}  // namespace lookback
