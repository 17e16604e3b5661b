// Programs that read the JSON of 0.2.0 keep working.
#include <gtest/gtest.h>

#include "tests/support/expectations.hpp"

namespace lookback::testing {
namespace {

TEST(ReleasedJson, KeepsEveryField) {
    const auto rows =
        nlohmann::json::parse(read_file(source_path("tests/numerics/results_of_0.2.0.json")));
    for (const std::size_t index : {0, 2, 3}) {
        const nlohmann::json& before = rows.at(index);
        const fs::path name = fs::path(before["file"].get<std::string>()).filename();
        const auto now =
            grade(Workspace(), {source_path("solution/examples") / name, "--seed", "1"}).at(0);
        for (const auto& [key, value] : before.items()) {
            EXPECT_EQ(now.at(key).type_name(), std::string(value.type_name())) << key;
        }
        for (const char* key : {"verdict", "score", "groups", "diagnosis", "hint", "form"}) {
            EXPECT_EQ(now.at(key).dump(), before.at(key).dump()) << key;
        }
    }
}

}  // namespace
}  // namespace lookback::testing
