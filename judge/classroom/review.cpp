#include "judge/classroom/review.hpp"

#include <algorithm>
#include <map>

#include "judge/classroom/unpacking/file_name.hpp"
#include "judge/support/text.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

constexpr std::size_t longest_cause = 300;

// A wrong answer is the student's own, and comes with its counterexample. So is a crash on hidden
// tests after the examples have passed.
bool gave_an_answer(const NamedResult& part) {
    const Result& result = part.result;
    const bool passed_a_group =
        std::ranges::count(result.groups, Verdict::AC, &GroupResult::verdict) > 0;
    return passed_a_group || (result.verdict == Verdict::WA && result.counterexample &&
                              !result.counterexample->got.numbers.empty());
}

// Whether a word is a file's name or a place in one, as "hw.pdf," and "ada.c:3:14:" are.
bool names_a_file(std::string_view word) {
    const auto parts = pieces(word, ":,;\"'()");
    std::string_view name = parts.empty() ? "" : parts.front();
    name.remove_suffix(name.ends_with('.') ? 1 : 0);
    return name.rfind('.') != name.npos && name.rfind('.') > 0 &&
           (language_of(name, "") || is_archive_name(name) || is_header_name(name) ||
            has_ending(name, ".ipynb .txt .html .pdf .doc .docx .odt .rtf .png .jpg"));
}

// The same for two students whose messages differ only in their files' names and line numbers.
std::string cause_key(std::string_view line) {
    std::string key;
    for (const std::string_view word : pieces(line, " ")) {
        if (!names_a_file(word)) {
            std::ranges::copy_if(word, std::back_inserter(key), std::not_fn(is_digit));
        }
    }
    return key;
}

}  // namespace

std::string_view telling_line(const Result& result) {
    const auto lines = lines_of(trimmed(result.message));
    const auto names_error = [](std::string_view line) {
        return !line.starts_with(' ') && contains_any(line, {"error", "Error", "Exception"});
    };
    if (result.verdict == Verdict::RE) {
        const auto last = std::find_if(lines.rbegin(), lines.rend(), names_error);
        if (last != lines.rend()) {
            return *last;
        }
    }
    if (result.verdict == Verdict::CE) {
        const auto first = std::ranges::find_if(lines, names_error);
        if (first != lines.end()) {
            return *first;
        }
    }
    return lines.empty() ? title_of(result.verdict) : lines.front();
}

std::vector<ReviewGroup> needs_review(std::span<const Grade> grades) {
    std::vector<ReviewGroup> groups;
    std::map<std::pair<Verdict, std::string>, std::size_t> places;
    for (std::size_t index = 0; index < grades.size(); ++index) {
        const Grade& grade = grades[index];
        const Result& result = grade.result;
        const bool decided = result.verdict != Verdict::JE &&
                             (result.score.value_or(0) > 0 || !result.forbidden.empty() ||
                              std::ranges::any_of(results_by_part(result), gave_an_answer));
        if (!grade.handed_in || grade.waiting || grade.adjustment || decided) {
            continue;
        }
        const std::string_view line = telling_line(result).substr(0, longest_cause);
        const auto [place, fresh] =
            places.try_emplace({result.verdict, cause_key(line)}, groups.size());
        if (fresh) {
            groups.push_back({result.verdict, one_line(line)});
        }
        groups[place->second].grades.push_back(index);
    }
    std::ranges::stable_sort(groups, std::greater(), [](const ReviewGroup& group) {
        return std::pair(group.verdict == Verdict::JE, group.grades.size());
    });
    return groups;
}

std::size_t students_in(std::span<const ReviewGroup> groups) {
    std::size_t count = 0;
    for (const ReviewGroup& group : groups) {
        count += group.grades.size();
    }
    return count;
}

}  // namespace lookback
