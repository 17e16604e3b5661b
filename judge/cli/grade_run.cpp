#include "judge/cli/grade_run.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>

#include "judge/classroom/adjustments.hpp"
#include "judge/classroom/class_grades.hpp"
#include "judge/classroom/class_reader.hpp"
#include "judge/report/grade_json.hpp"
#include "judge/report/progress_bar.hpp"
#include "judge/report/terminal.hpp"
#include "judge/report/terminal_table.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/files.hpp"
#include "judge/support/lists.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

// Runs a step that depends on the file of adjustments, and names that file if it fails.
auto about_adjustments(const GradeRun& run, const auto& step) {
    try {
        return step();
    } catch (const InputError& error) {
        throw InputError(fmt::format("cannot use the adjustments {}: {}", run.adjustments.string(),
                                     error.what()));
    }
}

std::vector<AdjustmentRow> adjustments_of(const GradeRun& run) {
    if (run.adjustments.empty()) {
        return {};
    }
    const std::string bytes = read_file(run.adjustments, max_sheet_bytes);
    return about_adjustments(run, [&] { return read_adjustments(bytes); });
}

std::vector<fs::path> inputs_of_run(const GradeRun& run) {
    std::vector<fs::path> inputs = run.paths;
    append(inputs, run.late_paths);
    if (!run.adjustments.empty()) {
        inputs.push_back(run.adjustments);
    }
    return inputs;
}

std::vector<std::string> notes_on(const GradeRun& run, const ClassWork& work,
                                  std::span<const Grade> grades) {
    std::vector<std::string> notes;
    if (!work.skipped.empty()) {
        notes.push_back(
            fmt::format("Skipped, as not code: {}", listed(work.skipped, work.skipped.size())));
    }
    const bool says_who_is_late = work.systems.contains(CourseSystem::canvas) ||
                                  work.systems.contains(CourseSystem::anonymous_canvas);
    if (run.late_penalty > 0 && !says_who_is_late && run.late_paths.empty()) {
        notes.emplace_back(
            "Nobody got the late penalty, since only Canvas's download says who was late. Give the "
            "download from after the due date as --late PATH.");
    }
    std::vector<std::string> late;
    for (const Grade& grade : grades) {
        if (says_who_is_late && grade.submission.late) {
            late.push_back(name_and_id(grade.submission.student, grade.submission.student_id));
        }
    }
    append_list(
        notes,
        fmt::format("Late. Canvas deducts by the course's own late policy, if it has one, and "
                    "--late-penalty {}",
                    run.late_penalty > 0 ? "comes on top of that" : "would come on top of that"),
        late);
    return notes;
}

// Moves the code out of `work`.
std::vector<Grade> grade_class(ClassWork& work, const Grader& grader, const GradeRun& run) {
    std::vector<Submission> attempts;
    for (StudentWork& student : work.students) {
        std::ranges::move(student.attempts, std::back_inserter(attempts));
    }
    ProgressBar bar;
    bar.show(0, attempts.size());
    const auto grade_sources = [&](std::span<const KeyedSource> sources,
                                   const ResultSink& deliver) {
        (run.batch.database_url ? grade_through_queue : grade_through_cache)(sources, grader,
                                                                             run.batch, deliver);
    };
    auto graded = grade_all(std::move(attempts), grader, grade_sources,
                            [&](std::size_t done, std::size_t total) { bar.show(done, total); });
    return class_grades(work.students, std::move(graded), run.late_penalty);
}

// The examples carry no points, and a person would read the 0 of a pass as a grade.
std::vector<Grade> without_scores(std::vector<Grade> grades) {
    const auto drop_score = [](Result& result) {
        result.score.reset();
        std::erase_if(result.groups,
                      [](const GroupResult& group) { return group.name != examples_group; });
    };
    for (Grade& grade : grades) {
        drop_score(grade.result);
        std::ranges::for_each(grade.result.parts, drop_score, &PartResult::result);
    }
    return grades;
}

// One submission a line, so that only one is held as JSON at a time.
void print_grades_json(std::span<const Grade> grades, const Grader& grader) {
    fmt::print("{{\"suite\": {}, \"submissions\": [", to_text(grader.suite_fingerprint()));
    for (const Grade& grade : grades) {
        fmt::print("{}\n{}", &grade == grades.data() ? "" : ",", to_text(grade_json(grade)));
    }
    fmt::print("\n]}}\n");
}

}  // namespace

bool run_grade(const GradeRun& run) {
    const Exercise& exercise = *run.settings.exercise;
    const std::vector<AdjustmentRow> adjustments = adjustments_of(run);
    ClassWork work = run.one_student ? read_students(exercise, run.paths)
                                     : read_class(exercise, run.paths, run.late_paths);
    const Outputs outputs(run.outputs, inputs_of_run(run), work);
    const Grader grader(run.settings);
    std::vector<Grade> grades = grade_class(work, grader, run);

    std::vector<std::string> notes = notes_on(run, work, grades);
    if (!adjustments.empty()) {
        append(notes, about_adjustments(run, [&] {
                   return apply_adjustments(adjustments, outputs.gradebook(), grades);
               }));
    }
    const bool examples = run.settings.examples_only;
    const std::vector<Grade> unscored = examples ? without_scores(grades) : std::vector<Grade>();
    const std::span<const Grade> for_people = examples ? unscored : grades;

    // The files come first: a reader such as `head` may close the pipe.
    append(notes, outputs.write(exercise, for_people));
    if (run.json) {
        print_grades_json(grades, grader);
    } else {
        fmt::print("{}", grades_text(exercise, for_people, wants_colour(STDOUT_FILENO)));
    }
    checked(std::fflush(stdout), "write the results");
    for (const std::string& note : notes) {
        fmt::print(stderr, "{}\n", note);
    }
    return std::ranges::all_of(
        grades, [](const Grade& grade) { return grade.result.verdict == Verdict::AC; });
}

}  // namespace lookback
