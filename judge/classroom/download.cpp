#include "judge/classroom/download.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/classroom/file_name.hpp"
#include "judge/support/text.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

// A receipt starts "Name: Jane Doe (jdoe)", with the first word in the teacher's language.
void read_receipt(std::string_view receipt, std::string_view title, DownloadName& name) {
    const std::string joined = name.id;
    const std::string_view line = trimmed(receipt.substr(0, receipt.find('\n')));
    const std::size_t colon = line.find(':');
    std::string_view student = colon == line.npos ? "" : line.substr(colon + 1);
    name.id = joined.substr(title.empty() ? joined.rfind('_') + 1 : title.size());
    if (const std::size_t open = student.rfind('('); open != line.npos && student.ends_with(')')) {
        const std::string username(student.substr(open + 1, student.size() - open - 2));
        if (joined.ends_with("_" + username)) {
            name.id = username;
            student = student.substr(0, open);
        }
    }
    name.student = trimmed(student).empty() ? name.id : std::string(trimmed(student));
}

}  // namespace

void Downloads::add(const DownloadName& name, Entries entries, const std::string& shown_prefix) {
    // Only Blackboard puts several attempts into one download.
    const bool blackboard = name.system == CourseSystem::blackboard;
    Attempt& attempt =
        students_[{name.system, name.student, name.id}][{download_, blackboard ? name.stamp : ""}];
    if (name.stamp >= attempt.newest_stamp) {
        attempt.name = name;
        attempt.newest_stamp = name.stamp;
    }
    for (Entry& entry : entries) {
        const std::string below = entry.path.substr(first_part(entry.path).size());
        attempt.shown = shown_prefix + std::string(first_part(entry.path));
        std::string shown = shown_prefix + entry.path;
        if (name.original.empty() && below.empty() && entry.problem.empty()) {
            attempt.receipt = std::move(entry.contents);
            continue;
        }
        if (!name.original.empty() || !below.empty()) {
            entry.path = name.original.empty() ? below.substr(1) : name.original + below;
        }
        attempt.files.push_back({std::move(entry), std::move(shown), name.stamp});
    }
}

// What all of Blackboard's names start with, up to an underscore. Empty for a class of one.
std::string Downloads::blackboard_title() const {
    std::vector<std::string_view> names;
    for (const auto& [student, attempts] : students_) {
        if (std::get<0>(student) == CourseSystem::blackboard) {
            names.push_back(std::get<1>(student));
        }
    }
    if (names.size() < 2) {
        return {};
    }
    const std::string common(names.front().begin(),
                             std::ranges::mismatch(names.front(), names.back()).in1);
    return common.substr(0, common.rfind('_') + 1);
}

std::vector<Submission> Downloads::take_submissions() {
    const std::string title = blackboard_title();
    std::vector<Submission> submissions;
    for (auto& [student, attempts] : students_) {
        // Without stamps to go by, the download that was named last counts.
        Attempt* last = nullptr;
        for (auto& [place, attempt] : attempts) {
            last = last == nullptr || attempt.newest_stamp >= last->newest_stamp ? &attempt : last;
        }
        DownloadName& name = last->name;
        if (name.system == CourseSystem::blackboard) {
            read_receipt(last->receipt, title, name);
        }
        Choice choice = choose_solution(std::move(last->files));
        if (auto* result = std::get_if<Result>(&choice.work); result && attempts.size() > 1) {
            result->message += fmt::format(" This is the last of {} attempts.", attempts.size());
        }
        submissions.push_back({one_line(name.student), one_line(name.id),
                               one_line(choice.file.empty() ? last->shown : choice.file), name.late,
                               std::move(choice.work)});
    }
    students_.clear();
    return submissions;
}

}  // namespace lookback
