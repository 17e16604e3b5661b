// An author's commands: writing out and checking cases, auditing a suite, fuzzing one file, and
// starting a new exercise.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/exercises/tests.hpp"

namespace lookback {

// How one known solution fares on a suite.
struct AuditRow {
    std::string id;
    // The worst error in each group, in tolerances. Infinite for NaN, a crash or a wrong count.
    std::array<double, default_groups.size()> margins{};
    std::array<bool, default_groups.size()> rejected_by{};
    // For a mistake with several constants, the hardest one to catch.
    std::optional<double> constant;
    std::string first_failure;  // the case, and what went wrong on it
    // Of the groups that carry points: the worst error, and whether any of them rejects it.
    double margin = 0;
    bool loses_points = false;

    std::vector<std::string_view> rejecting_groups() const;
};

struct Audit {
    std::string part;  // its name, if the exercise has parts
    std::array<std::size_t, default_groups.size()> cases{};
    Tally tally;
    std::size_t blunt_cases = 0;
    std::vector<std::string> unstable_cases;  // that a person chose, and that were kept
    std::vector<AuditRow> mistakes;
    std::vector<AuditRow> correct_variants;
    std::vector<std::string> accepted_junk;  // spoilt results that compare.py lets through
    bool only_advises = false;  // the known solutions were written for another tolerance
    bool shrinks = true;

    std::size_t case_count() const;
    // Mistakes that lose no points, and correct variants that fail a case.
    std::vector<std::string_view> survivors() const;
    std::vector<std::string_view> wrongly_rejected() const;
    bool passed() const {
        return accepted_junk.empty() &&
               (only_advises || (survivors().empty() && wrongly_rejected().empty()));
    }
    // What the author should know of, though it does not fail the audit.
    std::vector<std::string> warnings() const;
};

Audit audit(const Exercise& exercise, const MadeTests& made);

// One for each of `parts_of` the exercise.
std::vector<Audit> audit_parts(const ExercisePointer& exercise, std::span<const MadeTests> made);

std::string render_audit(std::span<const Audit> audits);
std::string audit_json(std::span<const Audit> audits);

}  // namespace lookback
