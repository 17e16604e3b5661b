#pragma once

#include "judge/grading/json.hpp"
#include "judge/standings/standing.hpp"

// The JSON that several requests share. docs/api.md names the members.
namespace lookback::web {

// The members of a person that belong to no exercise.
Json describe(const Person& person);
// With the entries that are joined to theirs.
Json describe_student(const Person& student);
Json describe(const Rules& rules);
Json describe(const SubmissionSummary& summary, const Standing& authors);
Json describe(const Standing& standing);

// The few members of a standing that the overview of the whole class has.
Json describe_briefly(const Standing& standing, const Grade& grade);

std::string_view to_string(Walkthrough walkthrough);

inline Json text_or_null(const std::string& text) {
    return text.empty() ? Json() : Json(text);
}

template <typename Value>
Json json_or_null(const std::optional<Value>& value) {
    return value ? Json(*value) : Json();
}

}  // namespace lookback::web
