#include <fmt/core.h>

#include "judge/classroom/class_reader.hpp"
#include "judge/classroom/gradebook/gradebook.hpp"
#include "judge/classroom/rosters/roster_matching.hpp"
#include "judge/classroom/unpacking/zip_writer.hpp"
#include "judge/exercises/load.hpp"
#include "judge/report/feedback_files.hpp"
#include "judge/report/html.hpp"
#include "judge/support/errors.hpp"
#include "tests/benchmarks/harness.hpp"

namespace lookback::bench {
namespace {

// Each student hands in a solution and a 20 KB report, and every third zips them.
std::vector<ZipMember> canvas_download(int students) {
    const std::string code = read_file(testing::source_path("solution/examples/correct.py"));
    std::vector<ZipMember> download;
    for (int id = 1; id <= students; ++id) {
        std::vector<ZipMember> files{{"solution.py", fmt::format("{}# {}\n", code, id)},
                                     {"report.pdf", "%PDF" + std::string(20'000, ' ')}};
        if (id % 3 == 0) {
            files = {{"homework.zip", zip_of(files)}};
        }
        for (const ZipMember& file : files) {
            download.push_back(
                {fmt::format("student{0}_{0}_{1}_{2}", id, download.size(), file.name),
                 file.contents});
        }
    }
    return download;
}

std::string canvas_export(int students) {
    std::string header = "Student,ID,Section";
    std::string marks;
    for (int assignment = 1; assignment <= 40; ++assignment) {
        header += fmt::format(",Lab {0} ({0})", assignment);
        marks += ",10.00";
    }
    std::string sheet = fmt::format("{}\nPoints Possible,,{}\n", header, marks);
    for (int id = 1; id <= students; ++id) {
        sheet += fmt::format("\"Student, {0}\",{0},A{1}\n", id, marks);
    }
    return sheet;
}

void time_class_of(int students) {
    const testing::Workspace workspace;
    const std::array paths{workspace.write("submissions.zip", zip_of(canvas_download(students)))};
    ClassWork work;
    const auto read = [&] { work = read_class(*default_exercise(), paths); };
    const std::string reading = fmt::format("reading a download of {}", students);
    if (const auto unzip = testing::find_program("unzip")) {
        const auto test_zip = [&] {
            if (capture({{*unzip, "-tq", paths[0]}}).status != 0) {
                throw JudgeFault("unzip cannot read the download");
            }
        };
        report_cost(reading, "unzip -t", race(5, read, test_zip));
    } else {
        report_time(reading, median_seconds(5, read));
    }

    const Exercise& exercise = *default_exercise();
    const Trial trial = make_trial(exercise, exercise.examples().front(),
                                   {.output = list_output({0.5, 0.25, 0.25})});
    std::vector<Grade> grades;
    grades.reserve(work.students.size());
    for (const StudentWork& student : work.students) {
        const Submission& submission = student.attempts.front();
        grades.push_back({submission, not_run(Verdict::WA, trial.message, exercise.groups)});
        grades.back().identifiers = {{IdentifierKind::canvas, submission.student_id.value()}};
        grades.back().result.counterexample = trial;
    }
    const std::string sheet = canvas_export(students);
    report_time(fmt::format("filling a gradebook of {} by 40", students), median_seconds(5, [&] {
                    Gradebook(sheet, {.column = "Lab 7", .replace_grades = true}).fill(grades);
                }));
    std::vector<KnownStudent> known;
    for (const RosterEntry& entry : read_roster(sheet).students) {
        known.push_back({entry.name, entry.id, entry.identifiers});
    }
    report_time(fmt::format("matching a roster of {}", students), median_seconds(5, [&] {
                    match_roster(read_roster(sheet).students, known, false);
                }));
    std::vector<std::optional<DownloadName>> names;
    std::ranges::transform(work.students, std::back_inserter(names), &StudentWork::download);
    report_time(fmt::format("a feedback zip for {}", students),
                median_seconds(5, [&] { feedback_zip(exercise, grades, names); }));
    report_time(fmt::format("a report on {} wrong answers", students),
                median_seconds(5, [&] { class_report(exercise, grades); }));
}

void time_classroom() {
    time_class_of(300);
    time_class_of(3000);
}

void time_exports() {
    const testing::Workspace workspace;
    int run = 0;
    const auto writing = [&](const std::vector<std::string>& command) {
        return [&, command] {
            std::vector<std::string> arguments = command;
            arguments.insert(arguments.end(), {"--out", fmt::format("out{}", ++run)});
            must_run(workspace, arguments);
        };
    };
    report_cost("export kattis", "generate",
                race(7, writing({"export", "kattis"}), writing({"generate"})));
    report_time("export gradescope", median_seconds(5, writing({"export", "gradescope"})));
    report_time("export handout", median_seconds(5, writing({"export", "handout"})));
}

const Benchmark classroom_benchmark("classroom", time_classroom);
const Benchmark export_benchmark("export", time_exports);

}  // namespace
}  // namespace lookback::bench
