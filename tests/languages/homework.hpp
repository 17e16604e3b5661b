#pragma once

#include <fmt/core.h>

#include <string>
#include <vector>

#include "tests/languages/building.hpp"

namespace lookback::testing {

// A homework whose parts each take one vector `x`, and have the one example [1, 2].
struct SmallHomework {
    std::vector<std::string> functions{"f"};
    Calling calling{.arrays = ArrayKind::lists};
    CourseFiles course;
    Precision precision = Precision::double_precision;
    Limits limits{.cpu_seconds = 1};

    static inline const Input example{{2}, {{1, 2}}};

    std::vector<Task> tasks() const {
        Calling shared = calling;
        shared.is_homework = true;
        shared.course = std::make_shared<const CourseFiles>(course);
        std::vector<Task> made;
        for (const std::string& function : functions) {
            Signature signature{
                .function = function,
                .sizes = {{"n", 1, 1000}},
                .arguments = {{.name = "x", .axes = {Axis{0}}, .low = -9, .high = 9}}};
            signature.has_free_result = true;
            made.push_back({signature, {}, precision, {{example}}, shared});
        }
        return made;
    }

    std::vector<Built> build(const std::string& code, std::vector<SourceFile> helpers = {},
                             const std::string& name = "work.py") const {
        return build_parts({Language::python, {name, code}, std::move(helpers)}, tasks(), {limits});
    }
};

// What a part gave on its example, or why it could not be called.
inline Answer example_answer(const Built& built) {
    return built.runnable ? built.example_answers.front()
                          : Answer{.ending = built.verdict, .problem = built.errors};
}

// The numbers as text, or else the verdict and the problem.
inline std::string outcome(const Answer& answer) {
    std::string text;
    for (const double number : answer.output.numbers) {
        text += fmt::format("{}{}", text.empty() ? "" : " ", number);
    }
    return answer.gave_numbers() ? text
                                 : fmt::format("{}: {}", to_string(answer.ending), answer.problem);
}

inline std::string outcome(const Built& built) {
    return outcome(example_answer(built));
}

// A notebook as the class reader gives it.
inline std::string notebook_of(const std::vector<std::string>& cells) {
    std::string text;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        text += fmt::format("# %% [cell {}]\n{}\n", index + 1, cells[index]);
    }
    return text;
}

}  // namespace lookback::testing
