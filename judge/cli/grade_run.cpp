#include "judge/cli/grade_run.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>

#include "judge/classroom/class_reader.hpp"
#include "judge/grading/json.hpp"
#include "judge/report/terminal.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

std::vector<Graded> grade_with_progress(std::vector<Submission> submissions, const Grader& grader,
                                        const BatchOptions& options) {
    ProgressBar bar;
    bar.show(0, submissions.size());
    return grade_all(std::move(submissions), grader, options,
                     [&](std::size_t done, std::size_t total) { bar.show(done, total); });
}

// One submission a line, so that only one is held as JSON at a time.
void print_grades_json(std::span<const Graded> grades, const Grader& grader) {
    fmt::print("{{\"suite\": {}, \"submissions\": [", to_text(grader.suite_fingerprint()));
    for (const Graded& graded : grades) {
        fmt::print("{}\n{}", &graded == grades.data() ? "" : ",", to_text(graded));
    }
    fmt::print("\n]}}\n");
}

}  // namespace

bool run_grade(const GradeRun& run) {
    ClassWork work = run.one_student ? read_students(run.paths) : read_class(run.paths);
    const Outputs outputs(run.outputs, run.paths, work);
    const Grader grader(run.settings);
    const auto grades = grade_with_progress(std::move(work.submissions), grader, run.batch);

    // The files come first: a reader such as `head` may close the pipe.
    std::vector<std::string> notes = outputs.write(grader.exercise(), grades);
    if (run.json) {
        print_grades_json(grades, grader);
    } else {
        fmt::print("{}", grades_text(grader.exercise(), grades, wants_colour(STDOUT_FILENO)));
    }
    checked(std::fflush(stdout), "write the results");
    if (!work.skipped.empty()) {
        notes.insert(notes.begin(), fmt::format("Skipped, as not code: {}",
                                                listed(work.skipped, work.skipped.size())));
    }
    for (const std::string& note : notes) {
        fmt::print(stderr, "{}\n", note);
    }
    return std::ranges::all_of(
        grades, [](const Graded& graded) { return graded.result.verdict == Verdict::AC; });
}

}  // namespace lookback
