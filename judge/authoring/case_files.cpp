#include "judge/authoring/case_files.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "checker/closeness.hpp"
#include "generators/nudging.hpp"
#include "judge/exercises/rounding.hpp"
#include "judge/exercises/screening.hpp"
#include "judge/grading/saved_cases.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"
#include "solution/input_text.hpp"

namespace lookback {
namespace {

// A result with several members has a line such as "# dx: a list of 3 numbers" above each.
std::string format_output(const Output& output) {
    std::string text;
    for (std::size_t index = 0; index < output.members.size(); ++index) {
        const Member& member = output.members[index];
        if (!output.is_one_array()) {
            text += fmt::format("# {}: {}\n", printable(member.name), shape_in_words(member));
        }
        text += member.count() > 0 ? format_result(member.extents, output.numbers_of(index)) : "";
    }
    return text;
}

ReadNumbers read_output(const fs::path& path, const Output& wanted) {
    const std::string text = read_case_text(path);
    if (wanted.is_one_array()) {
        return read_numbers(text, wanted.members.front().extents);
    }
    std::string entries;
    for (const std::string_view line : lines_of(text)) {
        entries += line.starts_with('#') ? "\n" : std::string(line) + '\n';
    }
    return read_numbers(entries, {0});
}

Expected solved(const Exercise& exercise, const Input& question) {
    SolvedCase test{.input = at_precision(exercise.signature, exercise.precision, question)};
    auto [output, refusal] = solve(exercise, test.input);
    if (!output) {
        throw InputError("the reference refuses this case:\n" + refusal);
    }
    test.expected = {*output};
    allow_for_rounding(exercise, {&test, 1}, Scrutiny::of_a_finding);
    return {std::move(*output), test.expected.allowances};
}

// The numbers come from the file. What rounding may excuse still comes from the reference.
Expected read_expected(const Exercise& exercise, const fs::path& path, const Input& input) {
    Expected expected = solved(exercise, input);
    auto [numbers, problem] = read_output(path, expected);
    const std::size_t count = expected.numbers.size();
    expected.numbers = std::move(numbers);
    if (problem.empty() &&
        (!expected.has_all_numbers() || !is_legal_answer(exercise.signature, expected))) {
        problem = fmt::format("an answer must be {} finite numbers", count);
    }
    for (const Law& law : exercise.laws) {
        if (problem.empty() && law.id == "range" &&
            law.is_broken(exercise.tolerance, input, expected.numbers, {})) {
            problem = fmt::format("in an answer, {}", law.statement);
        }
    }
    if (!problem.empty()) {
        throw InputError(fmt::format("{}: {}", path.string(), problem));
    }
    return expected;
}

}  // namespace

void write_suite(const Exercise& exercise, const TestSet& suite, const fs::path& folder) {
    for (const SolvedCase& test : suite) {
        const fs::path place = folder / test.group;
        std::error_code error;
        if (fs::create_directories(place, error); error) {
            throw InputError(
                fmt::format("cannot make the folder {}: {}", place.string(), error.message()));
        }
        write_file(place / (test.name + ".in"), format_input(exercise.signature, test.input), 0600);
        write_file(place / (test.name + ".ans"), format_output(test.expected), 0600);
    }
}

std::string solve_file(const Exercise& exercise, const fs::path& input) {
    return format_output(solved(exercise, read_case_file(exercise.signature, input)));
}

Checked check_files(const Exercise& exercise, const fs::path& input, const fs::path& output,
                    const fs::path& answer) {
    Expected expected;
    try {
        const Input question = read_case_file(exercise.signature, input);
        expected =
            answer.empty() ? solved(exercise, question) : read_expected(exercise, answer, question);
    } catch (const InputError& error) {
        return {CheckStatus::bad_judge_files, fmt::format("FAIL {}", error.what())};
    }
    ReadNumbers got;
    try {
        got = read_output(output, expected);
    } catch (const InputError& error) {
        got.problem = error.what();
    }
    if (!got.problem.empty()) {
        return {CheckStatus::unreadable_output, "wrong output format " + got.problem};
    }
    const std::string rejection =
        exercise.checker().compare(expected, printed_output(expected.members, got.numbers)).message;
    if (!rejection.empty()) {
        return {CheckStatus::wrong, "wrong answer " + rejection};
    }
    return {CheckStatus::accepted, fmt::format("ok the largest error is {:.3g}",
                                               largest_error(expected.numbers, got.numbers))};
}

}  // namespace lookback
