#include "judge/store/roster_matching.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "judge/support/errors.hpp"

namespace lookback {
namespace {

// Those of one name whom no course id has matched.
struct Namesakes {
    std::vector<std::size_t> lines;
    std::vector<const Person*> people;
};

}  // namespace

std::vector<std::optional<PersonId>> match_roster(std::span<const Enrolment> roster,
                                                  std::span<const Person> known) {
    std::map<std::string_view, std::size_t> line_of_id;
    for (std::size_t line = 0; line < roster.size(); ++line) {
        const auto& course_id = roster[line].course_id;
        if (course_id && !line_of_id.emplace(*course_id, line).second) {
            throw InputError(fmt::format("the roster has the id {} twice", *course_id));
        }
    }

    std::vector<std::optional<PersonId>> matches(roster.size());
    std::map<std::string_view, Namesakes> by_name;
    for (const Person& person : known) {
        const auto found = person.course_id ? line_of_id.find(*person.course_id) : line_of_id.end();
        if (found != line_of_id.end()) {
            matches[found->second] = person.id;
        } else {
            by_name[person.name].people.push_back(&person);
        }
    }
    for (std::size_t line = 0; line < roster.size(); ++line) {
        if (!matches[line]) {
            by_name[roster[line].name].lines.push_back(line);
        }
    }

    for (const auto& [name, namesakes] : by_name) {
        const auto& [lines, people] = namesakes;
        const auto line_ids = std::ranges::count_if(
            lines, [&](std::size_t line) { return roster[line].course_id.has_value(); });
        const auto known_ids = std::ranges::count_if(
            people, [](const Person* person) { return person->course_id.has_value(); });
        const bool all_different = line_ids == std::ssize(lines) && known_ids == std::ssize(people);
        if (lines.empty() || people.empty() || all_different) {
            continue;
        }
        const bool only_one = lines.size() == 1 && people.size() == 1;
        const bool in_order = line_ids + known_ids == 0 && lines.size() >= people.size();
        if (!only_one && !in_order) {
            throw InputError(fmt::format(
                "the roster leaves it unclear which \"{}\" is which; list everybody of that name "
                "as the earlier roster did",
                name));
        }
        for (std::size_t index = 0; index < people.size(); ++index) {
            matches[lines[index]] = people[index]->id;
        }
    }
    return matches;
}

}  // namespace lookback
