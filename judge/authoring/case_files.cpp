#include "judge/authoring/case_files.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "checker/answer.hpp"
#include "judge/grading/saved_cases.hpp"
#include "judge/support/errors.hpp"
#include "solution/limits.hpp"
#include "solution/reference.hpp"
#include "solution/text_format.hpp"

namespace lookback {
namespace {

Weights read_expected(const fs::path& path, const Case& input) {
    auto [weights, problem] = read_answer(read_case_text(path));
    const auto is_weight = [](double weight) {
        return weight >= -limits::tolerance && weight <= 1 + limits::tolerance;
    };
    if (problem.empty() &&
        (weights.size() != input.key_count() || !std::ranges::all_of(weights, is_weight))) {
        problem = fmt::format("an answer must be {} numbers from 0 to 1", input.key_count());
    }
    if (!problem.empty()) {
        throw InputError(fmt::format("{}: {}", path.string(), problem));
    }
    return weights;
}

ReadAnswer read_output(const fs::path& path) {
    try {
        return read_answer(read_case_text(path));
    } catch (const InputError& error) {
        return {.problem = error.what()};
    }
}

}  // namespace

void write_suite(const Suite& suite, const fs::path& folder) {
    for (const TestCase& test : suite) {
        const fs::path place = folder / test.group;
        std::error_code error;
        if (fs::create_directories(place, error); error) {
            throw InputError(
                fmt::format("cannot make the folder {}: {}", place.string(), error.message()));
        }
        write_file(place / (test.name + ".in"), format_case(test.input), 0600);
        write_file(place / (test.name + ".ans"), format_weights(test.expected), 0600);
    }
}

Checked check_files(const fs::path& input, const fs::path& output, const fs::path& answer) {
    Weights expected;
    try {
        const Case question = read_case_file(input);
        expected = answer.empty() ? attentionWeights(question) : read_expected(answer, question);
    } catch (const InputError& error) {
        return {CheckStatus::bad_judge_files, fmt::format("FAIL {}", error.what())};
    }
    const auto [got, problem] = read_output(output);
    if (!problem.empty()) {
        return {CheckStatus::unreadable_output, "wrong output format " + problem};
    }
    if (const auto rejection = compare(expected, got)) {
        return {CheckStatus::wrong, "wrong answer " + *rejection};
    }
    return {CheckStatus::accepted,
            fmt::format("ok the largest error is {:.3g}", largest_error(expected, got))};
}

}  // namespace lookback
