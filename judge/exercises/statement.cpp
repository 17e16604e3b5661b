#include "judge/exercises/statement.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "judge/exercises/exercise.hpp"
#include "judge/exercises/statement_examples.hpp"
#include "judge/languages/literals.hpp"
#include "judge/support/text.hpp"
#include "judge/support/words.hpp"
#include "solution/numbers.hpp"
#include "solution/size_formula.hpp"

namespace lookback {
namespace {

// A result with more members than this is left to the examples to show.
constexpr std::size_t most_listed_members = 24;

std::string in_code(std::string_view text) {
    return text.find('`') == text.npos ? fmt::format("`{}`", text) : fmt::format("`` {} ``", text);
}

// "one number", "`n` numbers" or "`n × c` numbers".
std::string shape_phrase(const Signature& signature, const std::vector<Axis>& axes,
                         std::string_view noun) {
    return axes.empty() ? fmt::format("one {}", noun)
                        : fmt::format("`{}` {}s", shape_literal(signature, axes, " × "), noun);
}

std::string argument_phrase(const Signature& signature, const Argument& argument) {
    if (argument.size) {
        return fmt::format("the whole number `{}`", signature.sizes[*argument.size].name);
    }
    if (argument.type == NumberType::choice) {
        return "one of " + in_code(fmt::format("\"{}\"", fmt::join(argument.choices, "\", \"")));
    }
    if (argument.type == NumberType::boolean) {
        return shape_phrase(signature, argument.axes, "boolean");
    }
    const std::string shape = shape_phrase(
        signature, argument.axes, argument.type == NumberType::real ? "number" : "whole number");
    if (argument.type != NumberType::index) {
        return fmt::format("{} from `{}` to `{}`{}", shape, argument.low, argument.high,
                           argument.also.empty()
                               ? ""
                               : fmt::format(", or `{}`", fmt::join(argument.also, "`, `")));
    }
    return fmt::format("{} from `0` to `{}`", shape,
                       argument.of.size ? length_literal(signature, argument.of) + " - 1"
                                        : std::to_string(argument.of.constant - 1));
}

// Lengths are left out, since they may differ from case to case.
std::string member_phrase(const Member& member) {
    const std::string_view noun = member.type == MemberType::whole ? "whole number" : "number";
    const std::size_t axes = member.extents.size();
    return member.type == MemberType::none ? "`None`"
           : axes == 0
               ? fmt::format("one {}", noun)
               : fmt::format("an array of {}s with {} {}", noun, axes, axes == 1 ? "axis" : "axes");
}

// Without a declared result, the first example shows what there is.
std::string result_phrase(const Exercise& exercise) {
    if (!exercise.signature.has_free_result) {
        return shape_phrase(exercise.signature, exercise.signature.result, "number");
    }
    const Expected& example = exercise.examples().front().expected;
    if (example.is_one_array()) {
        return member_phrase(example.members.front());
    }
    std::vector<std::string> members;
    for (const Member& member : example.members) {
        members.push_back(fmt::format("{} ({})", in_code(member.name), member_phrase(member)));
    }
    return "these members, named by key or position: " + listed(members, most_listed_members);
}

// Only the statement's wording depends on this. The driver decides what is called.
bool defines(std::string_view python, const std::string& function) {
    return has_word(python, "def " + function);
}

std::string function_section(const Exercise& exercise) {
    const Signature& signature = exercise.signature;
    const Calling& calling = exercise.calling;
    std::vector<std::string> names;
    std::string list;
    for (const Argument& argument : signature.arguments) {
        names.push_back(argument.name);
        list += fmt::format("- `{}`: {}\n", argument.name, argument_phrase(signature, argument));
    }
    const bool is_called = calling.course && defines(calling.course->calls, signature.function);
    const bool is_compared = calling.course && defines(calling.course->compare, signature.function);
    const std::string call = fmt::format("`{}({}{})`", signature.function,
                                         is_called ? "student, " : "", fmt::join(names, ", "));
    const std::string place = calling.module.empty() ? "" : " in " + in_code(calling.module);
    return fmt::format(
        "{} {} {}.\n\n{}",
        is_called
            ? fmt::format("The tests reach your code{} through {} in `calls.py`.", place, call)
            : fmt::format("Write {}{}.", call, place),
        is_compared ? "More than one answer may be right, so what is compared is worked out from "
                      "yours. That is"
                    : "It returns",
        result_phrase(exercise), list);
}

std::string size_line(const Size& size) {
    if (!size.is_computed()) {
        return fmt::format("- `{} ≤ {} ≤ {}`\n", size.least, size.name, size.most);
    }
    return fmt::format(
        "- `{}{}`, which is {}\n", size.has_own_name() ? size.name + " = " : "", size.formula,
        size.most == max_computed_size ? fmt::format("at least `{}`", size.least)
                                       : fmt::format("from `{}` to `{}`", size.least, size.most));
}

constexpr std::string_view rounding_rule =
    "- Where the exact value itself moves with the last digits of the input, a margin for that "
    "rounding is allowed too. NaN is always wrong, and so is infinity for a finite value\n";

std::string limits_list(const Exercise& exercise) {
    std::string text;
    for (const Size& size : exercise.signature.sizes) {
        text += size_line(size);
    }
    text += fmt::format("- A number is accepted if it is within {} of the exact value\n",
                        tolerance_text(exercise.tolerance));
    std::vector<std::string> forbidden;
    std::ranges::transform(exercise.calling.forbid, std::back_inserter(forbidden), in_code);
    return forbidden.empty()
               ? text
               : text + fmt::format("- Your code may not call {}\n", fmt::join(forbidden, ", "));
}

std::string program_section(const Signature& signature) {
    std::vector<std::string> items;
    for (const Size& size : signature.sizes) {
        if (!size.is_computed()) {
            items.push_back(in_code(size.name));
        }
    }
    std::vector<std::string> steps;
    if (!items.empty()) {
        steps.push_back(listed(items, items.size()) + " from the first line");
    }
    bool has_booleans = false;
    bool has_infinity = false;
    for (const Argument& argument : signature.arguments) {
        if (!argument.size) {
            steps.push_back(in_code(argument.name));
        }
        has_booleans |= argument.type == NumberType::boolean;
        has_infinity |= !all_finite(argument.also);
    }
    return fmt::format(
        "## Input and output\n\nA solution written as a whole program reads the standard input: "
        "{}, with one innermost row to a line.{}{} It prints the result's numbers in row order, "
        "separated by white space, with all their digits.\n",
        fmt::join(steps, ", then "), has_booleans ? " A boolean is `0` or `1`." : "",
        has_infinity ? " Infinity is `Infinity` or `-Infinity`." : "");
}

std::string groups_list(const Groups& groups) {
    constexpr std::array skills{"the examples", "ordinary inputs, in sizes up to the limits",
                                "the smallest sizes, zeros, and equal values",
                                "values up to the limits of their ranges",
                                "tiny values and tiny differences"};
    std::string text;
    for (std::size_t index = 0; index < skills.size(); ++index) {
        if (const Group& group = groups.at(index); group.points > 0) {
            text += fmt::format("- **{}**, {} points: {}\n", group.name, group.points,
                                skills.at(index));
        }
    }
    return text;
}

std::string running_rules(const Exercise& exercise) {
    constexpr std::array kinds{"nested lists", "NumPy arrays", "PyTorch tensors"};
    const Calling& calling = exercise.calling;
    const std::string arrays =
        calling.arrays
            ? fmt::format("Python gets arrays as {}.",
                          kinds.at(static_cast<std::size_t>(*calling.arrays)))
            : "Arguments arrive as your language's usual lists, arrays or vectors, nested for each "
              "axis. A Python function that is written for NumPy arrays or PyTorch tensors gets "
              "those instead.";
    return fmt::format(
        "Each case may use {} s of CPU and {} MiB of memory. {} {}\n", exercise.limits.cpu_seconds,
        exercise.limits.memory_bytes / mebibyte, arrays,
        exercise.precision == Precision::single_precision
            ? "Single precision (`float`, `float32`) is enough."
            : "Work in double precision: `float` and `float32` keep too few digits.");
}

std::string grading_rules(const Exercise& exercise) {
    return fmt::format("A group's points are won if all its hidden tests pass.\n\n{}\n{}",
                       groups_list(exercise.groups), running_rules(exercise));
}

void add_calls(const Calling& calling, std::vector<std::string>& sections) {
    if (calling.course && !calling.course->calls.empty()) {
        sections.push_back(fmt::format(
            "## How your code is called\n\nThis is `calls.py`. `student` is your module.\n\n"
            "`````python\n{}\n`````",
            trimmed(calling.course->calls)));
    }
}

std::vector<std::string> sections_of_function(const Exercise& exercise, const Texts& own,
                                              Examples examples) {
    std::vector<std::string> sections;
    const bool is_made = own.limits.empty();
    if (is_made) {
        sections.push_back("## Function\n\n" + function_section(exercise));
        add_calls(exercise.calling, sections);
    }
    if (examples == Examples::worked) {
        sections.push_back(own.examples.empty() ? examples_section(exercise, "##") : own.examples);
    }
    // Other judges get only the cases that need no margin.
    const bool has_margin = examples == Examples::worked && exercise.needs_screening();
    sections.push_back(is_made ? fmt::format("## Limits\n\n{}{}", limits_list(exercise),
                                             has_margin ? rounding_rule : "")
                               : own.limits);
    if (is_made && !exercise.calling.is_homework) {
        sections.push_back(program_section(exercise.signature));
    }
    if (examples == Examples::worked) {
        sections.push_back("## Grading\n\n" + grading_rules(exercise));
    }
    return sections;
}

// Rules of grading that all the parts share are said once, at the end.
std::vector<std::string> sections_of_parts(const std::vector<Part>& parts, Examples examples) {
    const std::string shared_rules = grading_rules(*parts.front().exercise);
    double total_weight = 0;
    for (const Part& part : parts) {
        total_weight += part.weight;
    }
    std::vector<std::string> sections;
    int number = 0;
    for (const auto& [name, weight, exercise] : parts) {
        sections.push_back(fmt::format("## Part {}: `{}`{}\n\nIts weight is {:g} of {:g}. {}",
                                       ++number, name,
                                       exercise->title.empty() ? "" : " — " + exercise->title,
                                       weight, total_weight, function_section(*exercise)));
        if (examples == Examples::worked) {
            sections.push_back(examples_section(*exercise, "###"));
        }
        sections.push_back("### Limits\n\n" + limits_list(*exercise));
        if (const std::string rules = grading_rules(*exercise); rules != shared_rules) {
            sections.push_back("### Grading of this part\n\n" + rules);
        }
    }
    add_calls(parts.front().exercise->calling, sections);
    sections.push_back(fmt::format(
        "## Grading\n\nThe score is the weighted mean of the parts' scores, each out of 100. "
        "{}\n- Whole numbers and booleans must be exact\n{}",
        shared_rules, rounding_rule));
    return sections;
}

}  // namespace

std::string tolerance_text(const Tolerance& tolerance) {
    // 0.000001 is plainer than 1e-06, until the zeros are too many to count.
    const auto plain = [](double number) {
        const std::string fixed = fmt::format("{:.8f}", number);
        return number < 1 && std::stod(fixed) == number
                   ? fixed.substr(0, fixed.find_last_not_of('0') + 1)
                   : format_number(number);
    };
    const std::string relative = plain(tolerance.relative) + " × |exact value|";
    return fmt::format("`{}`", tolerance.relative == 0 ? plain(tolerance.absolute)
                               : tolerance.absolute == 0
                                   ? relative
                                   : plain(tolerance.absolute) + " + " + relative);
}

std::string Exercise::statement(Examples examples) const {
    const Texts own = texts(*this);
    std::vector<std::string> sections = parts.empty() ? sections_of_function(*this, own, examples)
                                                      : sections_of_parts(parts, examples);
    sections.insert(sections.begin(), own.task);
    std::string text;
    for (const std::string& section : sections) {
        text += section.empty() ? ""
                                : fmt::format("{}{}\n", text.empty() ? "" : "\n", trimmed(section));
    }
    return text;
}

}  // namespace lookback
