#include "judge/authoring/case_files.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "checker/check.hpp"
#include "generators/nudging.hpp"
#include "judge/exercises/screening.hpp"
#include "judge/grading/saved_cases.hpp"
#include "judge/support/errors.hpp"
#include "solution/input_text.hpp"

namespace lookback {
namespace {

Numbers solved(const Exercise& exercise, const Input& input) {
    auto [expected, refusal] =
        solve(exercise, at_precision(exercise.signature, exercise.precision, input));
    if (!expected) {
        throw InputError("the reference refuses this case:\n" + refusal);
    }
    return std::move(*expected);
}

Numbers read_expected(const Exercise& exercise, const fs::path& path, const Input& input) {
    auto [numbers, problem] = read_numbers(read_case_text(path), exercise.result_extents(input));
    const std::size_t count = input.count(exercise.signature.result);
    if (problem.empty() && (numbers.size() != count || !all_finite(numbers))) {
        problem = fmt::format("an answer must be {} finite numbers", count);
    }
    for (const Law& law : exercise.laws) {
        if (problem.empty() && law.id == "range" &&
            law.is_broken(exercise.tolerance, input, numbers, {})) {
            problem = fmt::format("in an answer, {}", law.statement);
        }
    }
    if (!problem.empty()) {
        throw InputError(fmt::format("{}: {}", path.string(), problem));
    }
    return numbers;
}

ReadNumbers read_output(const fs::path& path, const Extents& extents) {
    try {
        return read_numbers(read_case_text(path), extents);
    } catch (const InputError& error) {
        return {.problem = error.what()};
    }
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
        write_file(place / (test.name + ".ans"),
                   format_result(exercise.result_extents(test.input), test.expected), 0600);
    }
}

std::string solve_file(const Exercise& exercise, const fs::path& input) {
    const Input question = read_case_file(exercise.signature, input);
    return format_result(exercise.result_extents(question), solved(exercise, question));
}

Checked check_files(const Exercise& exercise, const fs::path& input, const fs::path& output,
                    const fs::path& answer) {
    Numbers expected;
    Extents extents;
    try {
        const Input question = read_case_file(exercise.signature, input);
        extents = exercise.result_extents(question);
        expected =
            answer.empty() ? solved(exercise, question) : read_expected(exercise, answer, question);
    } catch (const InputError& error) {
        return {CheckStatus::bad_judge_files, fmt::format("FAIL {}", error.what())};
    }
    const auto [got, problem] = read_output(output, extents);
    if (!problem.empty()) {
        return {CheckStatus::unreadable_output, "wrong output format " + problem};
    }
    if (const auto rejection =
            compare(exercise.signature, exercise.tolerance, extents, expected, got)) {
        return {CheckStatus::wrong, "wrong answer " + *rejection};
    }
    return {CheckStatus::accepted,
            fmt::format("ok the largest error is {:.3g}", largest_error(expected, got))};
}

}  // namespace lookback
