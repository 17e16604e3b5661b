#include "judge/classroom/downloads/download_name.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "judge/support/words.hpp"

namespace lookback {
namespace {

// Removes the text up to the first underscore, and that underscore, and gives the text.
std::string_view take_field(std::string_view& text) {
    const std::string_view field = text.substr(0, text.find('_'));
    text.remove_prefix(std::min(field.size() + 1, text.size()));
    return field;
}

// ATTACHMENTID_original, or the page that stands for a text entry or a link.
bool read_canvas_file(std::string_view rest, DownloadName& name) {
    if (rest != "text.html" && rest != "link.html") {
        const std::string_view attachment = take_field(rest);
        if (!is_digits(attachment) || rest.empty()) {
            return false;
        }
        name.stamp = fmt::format("{:0>20}", attachment);
    }
    name.original = rest;
    return true;
}

// [LATE_]anon_ID_ATTACHMENTID_original
std::optional<DownloadName> parse_anonymous_canvas(std::string_view text) {
    const bool late = text.starts_with("LATE_");
    text.remove_prefix(late ? 5 : 0);
    const bool anonymous = take_field(text) == "anon";
    const std::string id(take_field(text));
    DownloadName name{CourseSystem::anonymous_canvas, "anon_" + id, id, late};
    return anonymous && read_canvas_file(text, name) ? std::optional(name) : std::nullopt;
}

// doejane[_LATE]_USERID_ATTACHMENTID_original, where the name has at least `name_bytes`.
std::optional<DownloadName> first_canvas_reading(std::string_view text, std::size_t name_bytes) {
    DownloadName name{CourseSystem::canvas};
    std::string_view rest = text.substr(name_bytes);
    for (take_field(rest); !rest.empty();) {
        std::string_view student = text.substr(0, text.size() - rest.size() - 1);
        const std::string_view id = take_field(rest);
        if (is_digits(id) && read_canvas_file(rest, name)) {
            name.late = student.ends_with("_LATE");
            student.remove_suffix(name.late ? 5 : 0);
            name.student = student;
            name.id = id;
            return name;
        }
    }
    return std::nullopt;
}

double number_in(std::string_view digits) {
    return take_decimal(digits).value_or(0);
}

// Canvas keeps _DIGITS_ out of a name, so the first pair of numbers is the right one, unless the
// first number is the end of a group's name.
std::optional<DownloadName> parse_canvas(std::string_view text,
                                         std::optional<double> usual_attachment) {
    // Groups are numbered from 1, or by the year. Few users have an id as small as a group's
    // number.
    constexpr std::size_t most_group_digits = 4;
    constexpr double most_groups = 99;
    auto plain = first_canvas_reading(text, 0);
    if (!plain || plain->late || plain->id.size() > most_group_digits) {
        return plain;
    }
    const std::string group = plain->student + "_" + plain->id;
    const auto grouped = first_canvas_reading(text, group.size());
    if (!grouped || grouped->student != group || grouped->late) {
        return plain;
    }
    if (!usual_attachment) {
        const bool rising = grouped->stamp.empty() || grouped->stamp > plain->stamp;
        return number_in(plain->id) <= most_groups && rising ? grouped : plain;
    }
    // Choose the reading whose attachment id is nearer to the usual one, by their ratio. A text
    // entry has no such id, and counts as off by a factor of 2.
    const auto distance = [&](const DownloadName& name) {
        return std::abs(std::log(
            name.stamp.empty() ? 2 : (1 + number_in(name.stamp)) / (1 + *usual_attachment)));
    };
    return distance(*grouped) < distance(*plain) ? grouped : plain;
}

// Jane Doe_PARTICIPANTID_assignsubmission_PLUGIN[_[original]]
std::optional<DownloadName> parse_moodle(std::string_view text) {
    constexpr std::string_view mark = "_assignsubmission_";
    const std::size_t at = text.find(mark);
    const std::string_view owner = text.substr(0, at);
    const std::size_t split = owner.rfind('_');
    if (at == text.npos || split == text.npos || !is_digits(owner.substr(split + 1))) {
        return std::nullopt;
    }
    std::string_view original = text.substr(at + mark.size());
    take_field(original);
    return DownloadName{.system = CourseSystem::moodle,
                        .student = std::string(owner.substr(0, split)),
                        .id = std::string(owner.substr(split + 1)),
                        .original = std::string(original)};
}

// Title_username_attempt_YYYY-MM-DD-HH-MM-SS, then _original or .txt. Blackboard translates the
// word "attempt", so the time is what marks the name.
std::optional<DownloadName> parse_blackboard(std::string_view text) {
    constexpr std::string_view shape = "_0000-00-00-00-00-00";
    const auto fits = [](char actual, char wanted) {
        return wanted == '0' ? is_digit(actual) : actual == wanted;
    };
    const std::string_view before(
        text.begin(), std::search(text.begin(), text.end(), shape.begin(), shape.end(), fits));
    const std::string_view time = text.substr(before.size(), shape.size());
    const std::string_view after = text.substr(before.size() + time.size());
    const std::size_t word = before.rfind('_');
    const std::string owner(before.substr(0, word));
    const bool receipt = after == ".txt";
    if (time.empty() || owner.find('_') == owner.npos || !(receipt || after.starts_with('_'))) {
        return std::nullopt;
    }
    return DownloadName{.system = CourseSystem::blackboard,
                        .student = owner,
                        .id = owner,
                        .stamp = std::string(time),
                        .original = std::string(receipt ? "" : after.substr(1))};
}

}  // namespace

std::string_view to_string(CourseSystem system) {
    switch (system) {
        case CourseSystem::canvas:
            return "Canvas";
        case CourseSystem::anonymous_canvas:
            return "Canvas with anonymous grading";
        case CourseSystem::moodle:
            return "Moodle";
        case CourseSystem::blackboard:
            break;
    }
    return "Blackboard";
}

std::optional<DownloadName> parse_download_name(std::string_view name, CourseSystem system,
                                                std::optional<double> usual_attachment) {
    return system == CourseSystem::moodle       ? parse_moodle(name)
           : system == CourseSystem::blackboard ? parse_blackboard(name)
           : system == CourseSystem::canvas     ? parse_canvas(name, usual_attachment)
                                                : parse_anonymous_canvas(name);
}

std::optional<double> usual_attachment_id(std::span<const std::string_view> names) {
    std::vector<double> ids;
    for (const std::string_view name : names) {
        if (const auto parsed = parse_canvas(name, {}); parsed && !parsed->stamp.empty()) {
            ids.push_back(number_in(parsed->stamp));
        }
    }
    std::ranges::sort(ids);
    return ids.empty() ? std::nullopt : std::optional(ids[ids.size() / 2]);
}

std::optional<CourseSystem> system_of_download(std::span<const std::string_view> names) {
    std::optional<CourseSystem> best;
    std::size_t most = 0;
    // Canvas comes last and so loses a tie: a title such as "Lab_1_2_Attention" fits it too.
    for (const CourseSystem system : {CourseSystem::moodle, CourseSystem::blackboard,
                                      CourseSystem::anonymous_canvas, CourseSystem::canvas}) {
        const auto count =
            static_cast<std::size_t>(std::ranges::count_if(names, [&](std::string_view name) {
                return parse_download_name(name, system).has_value();
            }));
        if (count > most) {
            best = system;
            most = count;
        }
    }
    return 2 * most >= names.size() ? best : std::nullopt;
}

}  // namespace lookback
