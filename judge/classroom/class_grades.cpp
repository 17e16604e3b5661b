#include "judge/classroom/class_grades.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace lookback {
namespace {

IdentifierKind kind_of_id(CourseSystem system) {
    return system == CourseSystem::moodle       ? IdentifierKind::participant
           : system == CourseSystem::blackboard ? IdentifierKind::username
                                                : IdentifierKind::canvas;
}

Grade grade_of_attempts(std::span<Graded> attempts, double late_penalty) {
    std::vector<AttemptScore> scores;
    for (const auto& [submission, result] : attempts) {
        scores.push_back({result.score, submission.late});
    }
    // A student may have been renamed since the attempt that counts.
    std::string name = attempts.back().submission.student;
    Graded& counted = attempts[counting_attempt(scores, late_penalty)];
    Grade grade{std::move(counted.submission), std::move(counted.result), {}, late_penalty};
    grade.submission.student = std::move(name);
    const auto best_known = std::ranges::max(scores, {}, &AttemptScore::score).score;
    if (!grade.result.score && best_known) {
        grade.result.message += fmt::format(" Another attempt scored {}.", score_text(*best_known));
    }
    return grade;
}

}  // namespace

std::vector<Grade> class_grades(std::span<const StudentWork> students, std::vector<Graded> graded,
                                double late_penalty) {
    std::vector<Grade> grades;
    std::span<Graded> rest(graded);
    for (const auto& [attempts, download] : students) {
        Grade& grade =
            grades.emplace_back(grade_of_attempts(rest.first(attempts.size()), late_penalty));
        rest = rest.subspan(attempts.size());
        if (download && grade.submission.student_id) {
            grade.identifiers = {{kind_of_id(download->system), *grade.submission.student_id}};
        }
    }
    return grades;
}

}  // namespace lookback
