#pragma once

#include <string>

#include "judge/exercises/arguments.hpp"
#include "judge/exercises/specification.hpp"

namespace lookback {

// How a submission was called.
struct Called {
    Language language = Language::python;
    Form form = Form::function;
    std::optional<ArrayKind> arrays;  // if this is not known, what the exercise asks for

    // Whether its cases are shown in the text format, for want of a call that would repeat them.
    bool is_shown_as_input() const;
};

// The case as code to paste, or else as a program's input. Ends in a line feed. Empty if the case
// is from before the exercise's signature was changed.
std::string format_call(const Specification& exercise, const Arguments& arguments,
                        const Called& called);

}  // namespace lookback
