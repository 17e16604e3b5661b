#include "judge/report/outputs.hpp"

#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <future>
#include <set>

#include "judge/classroom/file_name.hpp"
#include "judge/report/csv.hpp"
#include "judge/report/gradescope_results.hpp"
#include "judge/report/html.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/files.hpp"
#include "judge/support/text.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

// With links followed, so that two names of one place are equal.
fs::path real_path(const fs::path& path) {
    std::error_code error;
    const fs::path real = fs::weakly_canonical(fs::absolute(path), error);
    if (error) {
        throw InputError(fmt::format("cannot use {}: {}", path.string(), error.message()));
    }
    return real.has_filename() ? real : real.parent_path();
}

bool lies_in(const fs::path& path, const fs::path& folder) {
    return std::ranges::mismatch(folder, path).in1 == folder.end();
}

// A pipe or a device, such as /dev/stdout, is written to and not replaced.
bool is_stream(const fs::path& path) {
    std::error_code ignored;
    return fs::is_other(path, ignored);
}

void require_writable(const fs::path& folder, const fs::path& output) {
    if (::access((folder / ".").c_str(), W_OK | X_OK) != 0) {
        throw InputError(fmt::format("cannot write {}: {}", output.string(), std::strerror(errno)));
    }
}

void check_output_file(const fs::path& output, std::span<const fs::path> inputs) {
    const fs::path real = real_path(output);
    if (fs::is_directory(real)) {
        throw InputError(fmt::format("cannot write {}: it is a folder", output.string()));
    }
    require_writable(real.parent_path(), output);
    const std::string name = real.filename();
    for (const fs::path& input : inputs) {
        // An earlier run's table or report may lie at the top of the class's folder.
        std::error_code ignored;
        const bool earlier_output = real.parent_path() == real_path(input) &&
                                    has_ending(name, ".csv .html .htm") &&
                                    !system_of_download(std::array{std::string_view(name)});
        if (fs::equivalent(real, input, ignored) ||
            (lies_in(real, real_path(input)) && fs::exists(real) && !earlier_output)) {
            throw InputError(fmt::format("writing {} would overwrite an input; choose another name",
                                         output.string()));
        }
    }
}

void check_feedback_folder(const fs::path& folder, std::span<const fs::path> others) {
    const fs::path real = real_path(folder);
    require_writable(fs::exists(real) ? real : real.parent_path(), folder);
    for (const fs::path& other : others) {
        if (lies_in(real, real_path(other)) || lies_in(real_path(other), real)) {
            throw InputError(fmt::format("the feedback folder {} must lie apart from {}",
                                         folder.string(), other.string()));
        }
    }
}

// A file that is replaced keeps its permissions.
void write_output(const fs::path& path, std::string_view bytes) {
    if (is_stream(path)) {
        write_file(path, bytes);
        return;
    }
    struct stat old {};
    replace_file(real_path(path), bytes,
                 ::stat(path.c_str(), &old) == 0 ? old.st_mode & 0777 : 0666);
}

// Safe on every file system, and different for each student even where letter case is ignored.
std::string feedback_name(const Submission& submission, std::set<std::string>& taken) {
    std::string stem = printable(submission.student.substr(0, 100));
    if (submission.student_id) {
        stem += "_" + printable(submission.student_id->substr(0, 60));
    }
    std::string name;
    for (const std::string_view part : pieces(stem, " \t\n/\\:*?\"<>|.")) {
        name.append(name.empty() ? "" : "_").append(part);
    }
    stem = name = name.empty() || name.starts_with('-') ? "student" + name : name;
    for (int copy = 2; !taken.insert(folded(name)).second; ++copy) {
        name = fmt::format("{}_{}", stem, copy);
    }
    return name + ".html";
}

// Nearly all of the time goes in waiting for the disk, and several writers share one wait.
void write_feedback(const Exercise& exercise, const fs::path& folder,
                    std::span<const Graded> grades) {
    constexpr std::size_t most_writers = 16;
    fs::create_directory(folder);
    std::set<std::string> taken;
    std::vector<fs::path> paths;
    for (const Graded& graded : grades) {
        paths.push_back(folder / feedback_name(graded.submission, taken));
    }
    std::vector<std::future<void>> writers;
    for (std::size_t first = 0; first < std::min(most_writers, grades.size()); ++first) {
        writers.push_back(std::async(std::launch::async, [&, first] {
            for (std::size_t index = first; index < grades.size(); index += most_writers) {
                replace_file(paths[index], feedback_page(exercise, grades[index]));
            }
        }));
    }
    for (auto& writer : writers) {
        writer.get();
    }
}

InputError about_gradebook(const fs::path& path, const InputError& error) {
    return InputError(fmt::format("cannot fill the gradebook {}: {}", path.string(), error.what()));
}

}  // namespace

Outputs::Outputs(OutputOptions options, std::span<const fs::path> inputs, const ClassWork& work)
    : options_(std::move(options)) {
    std::vector<fs::path> protected_paths(inputs.begin(), inputs.end());
    if (!options_.gradebook.empty()) {
        const std::string bytes = read_file(options_.gradebook, max_sheet_bytes);
        try {
            gradebook_.emplace(bytes, GradebookOptions{options_.column, options_.points})
                .check_against(work);
        } catch (const InputError& error) {
            throw about_gradebook(options_.gradebook, error);
        }
        kind_ = work.systems.contains(CourseSystem::canvas)   ? IdentifierKind::canvas
                : work.systems.contains(CourseSystem::moodle) ? IdentifierKind::participant
                                                              : IdentifierKind::username;
        protected_paths.push_back(options_.gradebook);
    }
    std::set<fs::path> files;
    for (const fs::path& file : {options_.csv, options_.html, options_.gradescope}) {
        if (!file.empty() && !is_stream(file)) {
            check_output_file(file, protected_paths);
            if (!files.insert(real_path(file)).second) {
                throw InputError(fmt::format("{} is named for two outputs", file.string()));
            }
        }
    }
    if (!options_.gradescope.empty() && work.submissions.size() != 1) {
        throw InputError("--gradescope takes one submission; see --one-student");
    }
    if (!options_.feedback.empty()) {
        // What is in that folder gets handed back, so the class's grades stay out of it.
        protected_paths.insert(protected_paths.end(), files.begin(), files.end());
        check_feedback_folder(options_.feedback, protected_paths);
    }
}

std::vector<std::string> Outputs::write(const Exercise& exercise,
                                        std::span<const Graded> grades) const {
    std::vector<std::string> notes;
    if (gradebook_) {
        std::vector<Grade> identified;
        for (const auto& [submission, result] : grades) {
            identified.push_back({submission, result});
            if (submission.student_id) {
                identified.back().identifiers = {{kind_, *submission.student_id}};
            }
        }
        Gradebook::Upload filled = gradebook_->fill(identified);
        write_output(options_.csv, filled.bytes);
        notes = std::move(filled.notes);
    } else if (!options_.csv.empty()) {
        write_output(options_.csv, grades_csv(grades));
    }
    if (!options_.html.empty()) {
        write_output(options_.html, class_report(exercise, grades));
    }
    if (!options_.gradescope.empty()) {
        write_output(options_.gradescope, gradescope_results(exercise, grades.front()));
    }
    if (!options_.feedback.empty()) {
        write_feedback(exercise, options_.feedback, grades);
    }
    return notes;
}

}  // namespace lookback
