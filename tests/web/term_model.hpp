#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <vector>

// What the manual says a student's score is, written without any of the judge's code.
namespace lookback::testing {

struct TermModel {
    static constexpr std::size_t class_size = 4;

    // Times are numbers of steps. What happens in step 5 is late if it was due at 5.
    struct Attempt {
        std::size_t entry;
        int time;
        std::array<bool, 2> adds_one;  // to the answer of each of the two parts
        bool was_graded_by_draft;      // a draft's reference adds one to the second part
        bool is_judge_error = false;
    };

    struct Entry {
        std::optional<std::size_t> joined_to;
        std::optional<int> extension;
        std::optional<double> set_score;
    };

    std::vector<Attempt> attempts;
    std::array<Entry, class_size> entries;
    std::optional<int> due;
    double penalty = 0;
    bool serves_draft = false;

    std::size_t student_of(std::size_t entry) const {
        return entries.at(entry).joined_to.value_or(entry);
    }

    // The parts weigh 1 and 2.
    static double judges_score(const Attempt& attempt) {
        const int weight = (attempt.adds_one[0] ? 0 : 1) +
                           (attempt.adds_one[1] == attempt.was_graded_by_draft ? 2 : 0);
        return std::array{0.0, 33.33, 66.67, 100.0}.at(weight);
    }

    template <typename Value>
    std::optional<Value> greatest(std::size_t student, std::optional<Value> Entry::*member) const {
        std::optional<Value> found;
        for (std::size_t entry = 0; entry < class_size; ++entry) {
            found = student_of(entry) == student ? std::max(found, entries[entry].*member) : found;
        }
        return found;
    }

    template <typename Value>
    void decide(std::size_t student, std::optional<Value> Entry::*member,
                std::optional<Value> value) {
        for (std::size_t entry = 0; entry < class_size; ++entry) {
            if (student_of(entry) == student) {
                entries[entry].*member = entry == student ? value : std::nullopt;
            }
        }
    }

    // Of the attempts that ended in a judge error, the best that they could have got.
    std::optional<double> best(std::size_t student, bool of_judge_errors) const {
        const auto own_due = std::max(due, greatest(student, &Entry::extension));
        std::optional<double> found;
        for (const Attempt& attempt : attempts) {
            if (student_of(attempt.entry) == student && attempt.is_judge_error == of_judge_errors) {
                const double kept = due && attempt.time >= own_due ? 100 - penalty : 100;
                const double score = of_judge_errors ? 100 : judges_score(attempt);
                found = std::max(found, std::optional(std::round(score * kept) / 100));
            }
        }
        return found;
    }

    bool needs_a_person(std::size_t student) const {
        return !greatest(student, &Entry::set_score) && best(student, true) > best(student, false);
    }

    std::optional<double> score(std::size_t student) const {
        const auto set_score = greatest(student, &Entry::set_score);
        return set_score || needs_a_person(student) ? set_score : best(student, false);
    }

    bool is_outdated(const Attempt& attempt) const {
        return !attempt.is_judge_error && attempt.was_graded_by_draft != serves_draft;
    }
};

}  // namespace lookback::testing
