#include "judge/standings/class_standings.hpp"

#include <fmt/core.h>

#include <numeric>

#include "judge/standings/enrolment.hpp"

namespace lookback {
namespace {

bool needs_result(const Standing& standing, Detail detail) {
    const auto& attempt = standing.counting;
    return attempt && attempt->verdict && !attempt->damaged &&
           (detail != Detail::results_of_zeros || attempt->score.value_or(0) == 0);
}

// Makes the grades at these places. Gives those places whose attempt turned out to be damaged.
std::vector<std::size_t> read_grades(Store& store, ClassStandings& all,
                                     std::span<const std::size_t> places, Detail detail) {
    std::vector<SubmissionId> ids;
    for (const std::size_t place : places) {
        if (needs_result(all.standings[place], detail)) {
            ids.push_back(all.standings[place].counting->id);
        }
    }
    std::map<SubmissionId, Result> results = store.submissions().results(ids);
    std::vector<std::size_t> damaged;
    for (const std::size_t place : places) {
        const Standing& standing = all.standings[place];
        Grade& grade = all.grades[place] = standing.grade();
        if (!standing.counting) {
            continue;
        }
        bool is_whole = detail != Detail::results_and_sources ||
                        read_source(store, standing.counting->id, grade.submission);
        if (auto result = results.extract(standing.counting->id)) {
            grade.result = std::move(result.mapped());
        } else if (needs_result(standing, detail)) {
            is_whole = false;
        }
        if (!is_whole && !standing.counting->damaged) {
            damaged.push_back(place);
        }
    }
    return damaged;
}

void name_student(Grade& grade, const Person& student, const Standing& standing) {
    grade.submission.student = student.name;
    grade.submission.student_id = student.course_id;
    grade.identifiers = identifiers_of(student);
    if (standing.best && !grade.result.score) {
        grade.result.message +=
            fmt::format("\nThe best other submission scored {}.", standing.best->score.value_or(0));
    }
}

}  // namespace

void mark_wrong_places(Result& result, const Exercise& exercise) {
    if (result.counterexample) {
        mark_wrong_places(*result.counterexample, exercise.checker());
    }
    for (Trial& trial : result.trials) {
        mark_wrong_places(trial, exercise.checker());
    }
}

bool read_source(Store& store, SubmissionId id, Submission& submission) {
    try {
        Source source = store.submissions().work(id).source;
        submission.file = source.main.name;
        submission.work = std::move(source);
        return true;
    } catch (const DamagedData&) {
        return false;
    }
}

ClassStandings::ClassStandings(Store& store, const Exercise& exercise, const Rules& rules,
                               std::span<const Person> students, Detail detail)
    : grades(students.size()) {
    auto submissions_by_person = store.submissions().of_everybody(exercise.name);
    auto progress_by_person = store.progress(exercise.name).all();
    for (const Person& student : students) {
        const auto& own = submissions.emplace_back(std::move(submissions_by_person[student.id]));
        standings.push_back(standing_of(own, std::move(progress_by_person[student.id]), rules));
        for (const SubmissionSummary& submission : own) {
            if (submission.mode == Mode::submit) {
                waiting += submission.has_job ? 1 : 0;
                outdated += submission.outdated && !submission.has_job ? 1 : 0;
            }
        }
    }
    std::vector<std::size_t> places(students.size());
    std::iota(places.begin(), places.end(), 0);
    // Damage can make another attempt the one that counts, and that one is then read in turn.
    while (!places.empty()) {
        places = read_grades(store, *this, places, detail);
        for (const std::size_t place : places) {
            Standing& standing = standings[place];
            std::ranges::find(submissions[place], standing.counting->id, &SubmissionSummary::id)
                ->mark_damaged();
            standing = standing_of(submissions[place], standing.progress, rules);
        }
    }
    for (std::size_t place = 0; place < students.size(); ++place) {
        name_student(grades[place], students[place], standings[place]);
        mark_wrong_places(grades[place].result, exercise);
    }
}

}  // namespace lookback
