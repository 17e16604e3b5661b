#include "judge/report/feedback_files.hpp"

#include <fmt/format.h>

#include <fstream>
#include <future>
#include <set>

#include "judge/classroom/unpacking/zip_writer.hpp"
#include "judge/report/html.hpp"
#include "judge/report/wording.hpp"
#include "judge/support/files.hpp"
#include "judge/support/text.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

constexpr std::size_t most_name_bytes = 100;
constexpr std::size_t most_id_bytes = 60;

// The words of `text`, without what some file system forbids in a name, and with `joint` in place
// of spaces and underscores.
std::string file_name_of(std::string_view text, std::string_view joint) {
    const std::string clean = replaced(printable(text), "_", joint);
    return fmt::to_string(fmt::join(pieces(clean, " \t\n/\\:*?\"<>|.,"), joint));
}

// Different for each student, even where letter case is ignored.
std::string page_name(const Submission& submission, std::set<std::string>& taken) {
    std::string stem = file_name_of(submission.student.substr(0, most_name_bytes) + " " +
                                        submission.student_id.value_or("").substr(0, most_id_bytes),
                                    "_");
    stem = stem.empty() || stem.starts_with('-') ? "student" + stem : stem;
    std::string name = stem;
    for (int copy = 2; !taken.insert(folded(name)).second; ++copy) {
        name = fmt::format("{}_{}", stem, copy);
    }
    return name + ".html";
}

// The teacher's own files in the folder stay.
std::size_t remove_other_pages(const fs::path& folder, const std::set<fs::path>& current) {
    constexpr std::size_t head_bytes = 1024;
    std::vector<fs::path> stale;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        if (entry.path().extension() == ".html" && entry.is_regular_file() &&
            !current.contains(entry.path())) {
            std::string head(head_bytes, '\0');
            std::ifstream(entry.path(), std::ios::binary).read(head.data(), std::ssize(head));
            if (is_feedback_page(head)) {
                stale.push_back(entry.path());
            }
        }
    }
    for (const fs::path& page : stale) {
        fs::remove(page);
    }
    return stale.size();
}

// Canvas hands a feedback file back under the name of the student's own, such as solution.py, so
// it must read well in an editor.
std::string feedback_text(const Exercise& exercise, const Grade& grade) {
    const auto score = grade.score();
    std::string text = fmt::format(
        "{}\nFeedback for {}\n\nScore: {}\nVerdict: {}\n", exercise.title, grade.submission.student,
        score ? fmt::format("{} / {}", score_text(*score), full_score) : "not graded yet",
        title_of(grade.result.verdict));
    for (const std::string& remark : score_remarks(grade, Reader::student)) {
        text += remark + '\n';
    }
    text += grade.result.groups.empty() && grade.result.parts.empty() ? "" : "\n";
    for (const auto& [name, weight, part] : grade.result.parts) {
        text += fmt::format(
            "{} (weight {}): {}{}\n", name, weight, title_of(part.verdict),
            part.score ? fmt::format(", {}/{}", score_text(part.score), full_score) : "");
    }
    for (const auto& [name, verdict, points] : grade.result.groups) {
        text += fmt::format(
            "{}: {}{}\n", name, title_of(verdict),
            points > 0 ? fmt::format(", {}/{}", verdict == Verdict::AC ? points : 0, points) : "");
    }
    return printable(fmt::format("{}\n{}", text, explanation_text(exercise, grade)));
}

std::optional<ZipMember> returned_file(const Exercise& exercise, const Grade& grade,
                                       const DownloadName& download) {
    const std::string_view student = std::string_view(download.student).substr(0, most_name_bytes);
    // Both systems split a name at its underscores. Moodle takes the second part for the id, and
    // before 4.1 needs the last underscore.
    if (download.system == CourseSystem::moodle) {
        return {{fmt::format("{}_{}_assignsubmission_file_/feedback.html",
                             file_name_of(student, " "), download.id),
                 feedback_page(exercise, grade)}};
    }
    // Canvas takes the first two parts that are numbers for the ids of the user and of their file.
    const std::size_t digits = download.stamp.find_first_not_of('0');
    if (digits == std::string::npos) {
        return std::nullopt;
    }
    const std::string name =
        download.system == CourseSystem::anonymous_canvas ? "anon" : file_name_of(student, "-");
    return {{fmt::format("{}{}_{}_{}_feedback.txt", is_digits(name) ? "student" : "", name,
                         download.id, download.stamp.substr(digits)),
             feedback_text(exercise, grade)}};
}

}  // namespace

std::vector<std::string> write_feedback_folder(const fs::path& folder, const Exercise& exercise,
                                               std::span<const Grade> grades) {
    fs::create_directory(folder);
    std::set<std::string> taken;
    std::vector<fs::path> paths;
    for (const Grade& grade : grades) {
        paths.push_back(folder / page_name(grade.submission, taken));
    }
    // First, since a file system that ignores letter case would show a new page under an old name.
    const std::size_t removed = remove_other_pages(folder, {paths.begin(), paths.end()});

    // Nearly all of the time goes in waiting for the disk, and several writers share one wait.
    constexpr std::size_t most_writers = 16;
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
    if (removed == 0) {
        return {};
    }
    return {fmt::format("Removed {} page{} of an earlier run from {}.", removed,
                        removed == 1 ? "" : "s", folder.string())};
}

FeedbackZip feedback_zip(const Exercise& exercise, std::span<const Grade> grades,
                         std::span<const std::optional<DownloadName>> downloads) {
    std::vector<ZipMember> members;
    std::vector<std::string> left_out;
    for (std::size_t index = 0; index < grades.size(); ++index) {
        const Submission& submission = grades[index].submission;
        const auto download = index < downloads.size() ? downloads[index] : std::nullopt;
        if (auto member =
                download ? returned_file(exercise, grades[index], *download) : std::nullopt) {
            members.push_back(std::move(*member));
        } else {
            left_out.push_back(name_and_id(submission.student, submission.student_id));
        }
    }
    FeedbackZip zip{zip_of(members)};
    append_list(zip.notes, "Not in the feedback zip, with no uploaded file to attach it to",
                left_out);
    return zip;
}

}  // namespace lookback
