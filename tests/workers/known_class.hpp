#pragma once

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "judge/grading/json.hpp"
#include "tests/support/known_answers.hpp"
#include "tests/support/workspace.hpp"

namespace lookback::testing {

inline void expect_known_result(const Json& result, std::size_t number) {
    const KnownAnswer known = known_answer(number);
    EXPECT_EQ(result.at("verdict").get<std::string>(), known.verdict) << to_text(result);
    EXPECT_EQ(to_text(result.at("score")) == "100", known.verdict == "AC");
    EXPECT_THAT(result.at("message").get<std::string>(), ::testing::HasSubstr(known.in_message));
}

// The first `size` known answers, in the folder "class".
inline void write_known_class(const Workspace& workspace, std::size_t size) {
    for (std::size_t number = 0; number < size; ++number) {
        workspace.write(fmt::format("class/s{:03}.py", number), known_answer(number).source);
    }
}

// Checks the output of `grade class --json`, and gives its rows.
inline Json expect_known_class(const Captured& run, std::size_t size) {
    EXPECT_EQ(run.status, 0) << run.errors;
    Json rows = Json::parse(run.output).at("submissions");
    EXPECT_EQ(rows.size(), size);
    for (const Json& row : rows) {
        expect_known_result(row, std::stoul(row.at("student").get<std::string>().substr(1)));
    }
    return rows;
}

}  // namespace lookback::testing
