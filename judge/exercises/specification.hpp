#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "generators/groups.hpp"
#include "judge/languages/runner.hpp"

namespace lookback {

// What an exercise asks for and how answers are held to it, as plain data. It is what a manifest
// says, and all of it may be shown to students.
struct Specification {
    std::string name;  // its own, or its folder's
    std::string title;
    Signature signature;
    Calling calling;
    Tolerance tolerance;
    Precision precision = Precision::double_precision;
    Groups groups = default_groups;
    Limits limits;
    std::vector<Language> languages;    // those that it takes; empty means all
    std::vector<std::string> packages;  // Python packages that its students need
    std::vector<Input> example_inputs;  // if there are none, small public cases stand in

    Checker checker() const { return {signature, tolerance}; }

    bool takes(Language language) const {
        return languages.empty() || std::ranges::find(languages, language) != languages.end();
    }

    bool carries_points(const SolvedCase& test) const {
        return groups.at(group_index(test.group)).points > 0;
    }
};

}  // namespace lookback
