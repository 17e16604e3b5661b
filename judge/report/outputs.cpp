#include "judge/report/outputs.hpp"

#include <fmt/core.h>

#include "judge/report/csv.hpp"
#include "judge/report/feedback_files.hpp"
#include "judge/report/gradescope_results.hpp"
#include "judge/report/html.hpp"
#include "judge/report/output_files.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/files.hpp"
#include "judge/support/text.hpp"

namespace lookback {
namespace {

void check_feedback_zip(const ClassWork& work) {
    if (work.systems.size() != 1 || work.systems.contains(CourseSystem::blackboard)) {
        throw InputError(
            "--feedback-zip needs a download from Canvas or from Moodle, which take feedback back "
            "in bulk; --feedback FOLDER writes pages for any class");
    }
}

// Canvas's download says "doejane", where its gradebook says "Doe, Jane".
std::vector<Grade> with_gradebook_names(std::span<const Grade> grades, const Gradebook* gradebook) {
    std::vector<Grade> named(grades.begin(), grades.end());
    for (const auto& student :
         gradebook != nullptr ? gradebook->students(grades) : std::vector<Gradebook::Student>()) {
        if (student.grade && student.name != student.id && !contains(student.name, "\uFFFD")) {
            named[*student.grade].submission.student = student.name;
        }
    }
    return named;
}

}  // namespace

Outputs::Outputs(OutputOptions options, std::vector<fs::path> inputs, const ClassWork& work)
    : options_(std::move(options)) {
    if (!options_.gradebook.empty()) {
        const std::string bytes = read_file(options_.gradebook, max_sheet_bytes);
        try {
            gradebook_.emplace(bytes, options_.filling).check_against(work);
        } catch (const InputError& error) {
            throw InputError(fmt::format("cannot fill the gradebook {}: {}",
                                         options_.gradebook.string(), error.what()));
        }
        inputs.push_back(options_.gradebook);
    }
    std::vector<fs::path> files{options_.csv, options_.html, options_.gradescope,
                                options_.feedback_zip};
    std::erase(files, fs::path());
    check_output_files(files, inputs);
    if (!options_.gradescope.empty() && work.students.size() != 1) {
        throw InputError("--gradescope takes one submission; see --one-student");
    }
    if (!options_.feedback.empty()) {
        inputs.insert(inputs.end(), files.begin(), files.end());
        check_feedback_folder(options_.feedback, inputs);
    }
    if (!options_.feedback_zip.empty()) {
        check_feedback_zip(work);
    }
    for (const StudentWork& student : work.students) {
        downloads_.push_back(student.download);
    }
}

std::vector<std::string> Outputs::write(const Exercise& exercise,
                                        std::span<const Grade> grades) const {
    std::vector<std::string> notes;
    const auto add_notes = [&](const std::vector<std::string>& more) {
        notes.insert(notes.end(), more.begin(), more.end());
    };
    if (gradebook_) {
        const Gradebook::Upload upload = gradebook_->fill(grades);
        write_output(options_.csv, upload.bytes);
        add_notes(upload.notes);
    } else if (!options_.csv.empty()) {
        write_output(options_.csv, grades_csv(exercise, grades));
    }
    if (!options_.gradescope.empty()) {
        write_output(options_.gradescope, gradescope_results(exercise, grades.front()));
    }
    if (options_.html.empty() && options_.feedback.empty() && options_.feedback_zip.empty()) {
        return notes;
    }
    const std::vector<Grade> named = with_gradebook_names(grades, gradebook());
    if (!options_.html.empty()) {
        write_output(options_.html, class_report(exercise, named));
    }
    if (!options_.feedback.empty()) {
        add_notes(write_feedback_folder(options_.feedback, exercise, named));
    }
    if (!options_.feedback_zip.empty()) {
        const FeedbackZip zip = feedback_zip(exercise, named, downloads_);
        write_output(options_.feedback_zip, zip.bytes);
        add_notes(zip.notes);
    }
    return notes;
}

}  // namespace lookback
