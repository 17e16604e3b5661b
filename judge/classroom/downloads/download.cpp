#include "judge/classroom/downloads/download.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/classroom/choosing/code_signs.hpp"
#include "judge/classroom/unpacking/file_name.hpp"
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

// Work that was typed into Blackboard is in the receipt, below its first paragraph.
std::string typed_into(std::string_view receipt) {
    const std::string text = replaced(receipt, "\r", "");
    return text.substr(std::min(text.find("\n\n"), text.size()));
}

}  // namespace

void Downloads::add(const DownloadName& name, Entries entries, const std::string& shown_prefix) {
    // Only Blackboard puts several attempts into one download.
    const bool blackboard = name.system == CourseSystem::blackboard;
    Attempt& attempt =
        students_[{name.system, name.id, name.student}][download_][blackboard ? name.stamp : ""];
    if (name.stamp >= attempt.name.stamp) {
        attempt.name = name;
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

// One id under two names is one student, unless both names are in the same download.
void Downloads::join_renamed_students() {
    for (auto kept = students_.begin(); kept != students_.end();) {
        const auto next = std::next(kept);
        const auto is_in_kept = [&](const auto& download) {
            return kept->second.contains(download.first);
        };
        if (next != students_.end() && std::get<0>(next->first) == std::get<0>(kept->first) &&
            std::get<1>(next->first) == std::get<1>(kept->first) &&
            std::ranges::none_of(next->second, is_in_kept)) {
            kept->second.merge(next->second);
            students_.erase(next);
        } else {
            kept = next;
        }
    }
}

Submission Downloads::submission_of(Attempt& attempt, const std::string& title,
                                    const Wanted& wanted) {
    DownloadName& name = attempt.name;
    if (name.system == CourseSystem::blackboard) {
        read_receipt(attempt.receipt, title, name);
        if (std::string typed = typed_into(attempt.receipt);
            may_hold_solution(typed, wanted.functions)) {
            const std::string shown = attempt.files.empty() ? attempt.shown : "";
            attempt.files.push_back(
                {{"The text typed into Blackboard", Entry::Kind::file, std::move(typed)},
                 shown,
                 name.stamp});
        }
    }
    std::map<std::string, std::string> stamps;
    for (const HandedFile& file : attempt.files) {
        stamps[file.shown] = file.stamp;
    }
    Choice choice = choose_solution(std::move(attempt.files), wanted);
    // Canvas gives feedback the name of the file that it is attached to, which should not be a PDF.
    if (const auto chosen = stamps.find(choice.file); chosen != stamps.end()) {
        name.stamp = chosen->second;
    }
    return {one_line(name.student), one_line(name.id),
            one_line(choice.file.empty() ? attempt.shown : choice.file), name.late,
            std::move(choice.work)};
}

std::vector<StudentWork> Downloads::take_students(const Wanted& wanted) {
    join_renamed_students();
    const std::string title = blackboard_title();
    std::vector<StudentWork> students;
    for (auto& [student, downloads] : students_) {
        // Of the attempts in one download the last counts, as it does in Blackboard itself.
        std::vector<std::pair<Attempt*, std::size_t>> lasts;
        for (auto& [download, attempts] : downloads) {
            lasts.emplace_back(&attempts.rbegin()->second, attempts.size());
        }
        // Without stamps to go by, the download that was named last is the newest.
        std::ranges::stable_sort(lasts, {},
                                 [](const auto& last) { return last.first->name.stamp; });
        StudentWork& work = students.emplace_back();
        for (const auto& [attempt, count] : lasts) {
            Submission& submission =
                work.attempts.emplace_back(submission_of(*attempt, title, wanted));
            if (auto* result = std::get_if<Result>(&submission.work);
                result != nullptr && count > 1) {
                result->message += fmt::format(" This is the last of {} attempts.", count);
            }
            work.download = attempt->name;
        }
    }
    students_.clear();
    std::ranges::stable_sort(students, {}, [](const StudentWork& work) {
        const DownloadName& name = work.download.value();
        return std::pair(name.system,
                         name.system == CourseSystem::blackboard ? name.id : name.student);
    });
    return students;
}

}  // namespace lookback
