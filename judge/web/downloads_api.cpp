#include <fmt/core.h>

#include <charconv>
#include <set>

#include "judge/classroom/gradebook/gradebook.hpp"
#include "judge/report/csv.hpp"
#include "judge/report/html.hpp"
#include "judge/standings/class_standings.hpp"
#include "judge/support/crypto.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"
#include "judge/web/api.hpp"
#include "judge/web/sources.hpp"

namespace lookback::web {
namespace {

constexpr const char* csv_type = "text/csv; charset=utf-8";

// Well within the 255 bytes that file systems allow, with room for an id.
constexpr std::size_t max_folder_name_bytes = 150;

ClassStandings read_class_grades(const Call& call, const Assignment& assignment) {
    return {call.store, assignment.exercise(), assignment.rules, call.store.people().students(),
            Detail::results_and_sources};
}

Response with_warnings(Response response, const ClassStandings& all) {
    response.headers.emplace_back("Lookback-Waiting", std::to_string(all.waiting));
    response.headers.emplace_back("Lookback-Outdated", std::to_string(all.outdated));
    return response;
}

// A name for a student's folder that any file system takes, even one that ignores letter case.
// `taken` collects the names that are in use.
std::string folder_for(const Submission& submission, std::set<std::string>& taken) {
    std::string name = printable(
        name_and_id(submission.student, submission.student_id).substr(0, max_folder_name_bytes));
    std::ranges::replace_if(
        name,
        [](char letter) {
            return contains("/\\:*?\"<>|.\t\n", {&letter, 1});
        },
        '_');
    std::string folder = name;
    for (int number = 2; !taken.insert(ascii_lowercase(folder)).second; ++number) {
        folder = fmt::format("{} {}", name, number);
    }
    return folder;
}

GradebookOptions gradebook_options(const Request& request) {
    const std::string replace = request.parameter("replace");
    if (!replace.empty() && replace != "true" && replace != "false") {
        throw InputError("\"replace\" must be true or false.");
    }
    GradebookOptions options{.column = request.parameter("column"),
                             .replace_grades = replace == "true"};
    if (const std::string points = request.parameter("points"); !points.empty()) {
        const char* const last = points.data() + points.size();
        double& number = options.points.emplace(0);
        if (std::from_chars(points.data(), last, number).ptr != last || !std::isfinite(number) ||
            number <= 0) {
            throw InputError("\"points\" must be a number above 0.");
        }
    }
    return options;
}

}  // namespace

Response download_grades(const Call& call) {
    const Assignment assignment = open_assignment(call);
    const ClassStandings all = read_class_grades(call, assignment);
    return with_warnings(
        attachment("grades.csv", csv_type, grades_csv(assignment.exercise(), all.grades)), all);
}

Response download_report(const Call& call) {
    const Assignment assignment = open_assignment(call);
    const ClassStandings all = read_class_grades(call, assignment);
    return with_warnings(attachment("report.html", "text/html; charset=utf-8",
                                    class_report(assignment.exercise(), all.grades)),
                         all);
}

Response download_code(const Call& call) {
    const ClassStandings all = read_class_grades(call, open_assignment(call));
    std::vector<ZipMember> members;
    std::set<std::string> folders;
    for (const Grade& grade : all.grades) {
        if (const auto* source = std::get_if<Source>(&grade.submission.work)) {
            std::ranges::move(zip_members(*source, folder_for(grade.submission, folders) + "/"),
                              std::back_inserter(members));
        }
    }
    return with_warnings(attachment("code.zip", "application/zip", zip_of(members)), all);
}

Response fill_gradebook(const Call& call) {
    const Assignment assignment = open_assignment(call);
    const Gradebook gradebook(call.body, gradebook_options(call.request));
    const ClassStandings all = read_class_grades(call, assignment);
    Gradebook::Upload upload = gradebook.fill(all.grades);
    // The file has the encoding of the export, which need not be UTF-8.
    return with_warnings(
        call.request.parameter("format") == "json"
            ? json_response({{"file", base64_of(upload.bytes)}, {"notes", upload.notes}})
            : attachment("gradebook.csv", "text/csv", std::move(upload.bytes)),
        all);
}

}  // namespace lookback::web
