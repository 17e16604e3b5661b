// The members and shapes of a result, apart from its numbers.
#include <algorithm>

#include "checker/check.hpp"

namespace lookback {
namespace {

bool same_shape(const Member& one, const Member& other) {
    return one.extents == other.extents &&
           (one.type == MemberType::none) == (other.type == MemberType::none);
}

bool same_members(const std::vector<Member>& left, const std::vector<Member>& right) {
    return std::ranges::equal(left, right, [](const Member& one, const Member& other) {
        return one.name == other.name && same_shape(one, other);
    });
}

// Joins the members "p.0", "p.1"… into one member "p" wherever they have one shape, innermost
// first. The order of the numbers stays as it is.
std::vector<Member> stacked(std::vector<Member> members) {
    for (std::size_t first = members.size(); first-- > 0;) {
        while (members[first].name == "0" || members[first].name.ends_with(".0")) {
            const std::string prefix =
                members[first].name.substr(0, members[first].name.size() - 1);
            std::size_t end = first;
            bool alike = members[first].type != MemberType::none;
            for (; end < members.size() && members[end].name.starts_with(prefix); ++end) {
                alike = alike && members[end].name == prefix + std::to_string(end - first) &&
                        same_shape(members[end], members[first]);
            }
            if (!alike) {
                break;
            }
            Member& whole = members[first];
            whole.name = prefix.substr(0, prefix.empty() ? 0 : prefix.size() - 1);
            whole.extents.insert(whole.extents.begin(), end - first);
            members.erase(members.begin() + static_cast<std::ptrdiff_t>(first + 1),
                          members.begin() + static_cast<std::ptrdiff_t>(end));
        }
    }
    return members;
}

}  // namespace

bool same_layout(const Output& expected, const Output& got) {
    return expected.numbers.size() == got.numbers.size() &&
           (same_members(expected.members, got.members) ||
            same_members(stacked(expected.members), stacked(got.members)));
}

std::string label_of(const std::string& name) {
    std::string label;
    for (std::size_t start = 0, end = 0; start < name.size(); start = end + 1) {
        end = std::min(name.find('.', start), name.size());
        const std::string step = name.substr(start, end - start);
        const bool is_position = step.find_first_not_of("0123456789") == std::string::npos;
        label += is_position ? (start == 0 ? "result[" : "[") + step + ']'
                             : (start == 0 ? "" : ".") + step;
    }
    return label.empty() ? "result" : label;
}

std::string labels_of(std::span<const std::string> names) {
    const std::size_t shown = std::min(names.size(), most_names_listed);
    std::string text;
    for (std::size_t index = 0; index < shown; ++index) {
        text += index == 0 ? "" : index + 1 == names.size() ? " and " : ", ";
        text += '`' + label_of(names[index]) + '`';
    }
    return shown < names.size() ? text + " and " + std::to_string(names.size() - shown) + " more"
                                : text;
}

std::string shape_in_words(const Member& member, std::string_view noun) {
    const Extents& extents = member.extents;
    if (member.type == MemberType::none) {
        return "None";
    }
    if (extents.empty()) {
        return "a " + std::string(noun);
    }
    if (extents.size() == 1) {
        return extents[0] == 0 ? "an empty list"
                               : "a list of " + std::to_string(extents[0]) + ' ' +
                                     std::string(noun) + (extents[0] == 1 ? "" : "s");
    }
    std::string lengths;
    for (const std::size_t length : extents) {
        lengths += (lengths.empty() ? "" : ", ") + std::to_string(length);
    }
    return "an array of shape (" + lengths + ')';
}

}  // namespace lookback
