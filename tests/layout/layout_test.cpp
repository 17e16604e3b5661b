// The rules of docs/development.md on which folder may know of which.
#include <gmock/gmock.h>

#include <map>
#include <regex>
#include <set>

#include "judge/support/text.hpp"
#include "tests/support/workspace.hpp"

namespace lookback::testing {
namespace {

// A folder may include itself, and those of a lower rank.
const std::map<std::string, int> ranks{
    {"solution", 0},      {"checker", 1},         {"generators", 1},      {"judge/support", 2},
    {"judge/sandbox", 3}, {"judge/languages", 4}, {"judge/exercises", 5}, {"judge/fuzzing", 6},
    {"judge/grading", 7}, {"judge/classroom", 8}, {"judge/store", 8},     {"judge/authoring", 10},
    {"judge/doctor", 9},  {"judge/report", 9},    {"judge/standings", 9}, {"judge/export", 10},
    {"judge/web", 11},    {"judge/cli", 12}};

std::string folder_of(const fs::path& path) {
    const auto top = path.begin();
    return *top == "judge" ? *top / *std::next(top) : *top;
}

// Each C++ file of the product, with the project's headers that it includes.
std::multimap<fs::path, std::string> includes() {
    const std::regex include(R"re(#include "((solution|checker|generators|judge)/[^"]+)")re");
    std::multimap<fs::path, std::string> found;
    for (const char* top : {"solution", "checker", "generators", "judge"}) {
        for (const fs::path& path : fs::recursive_directory_iterator(source_path(top))) {
            if (path.extension() != ".cpp" && path.extension() != ".hpp") {
                continue;
            }
            const std::string code = read_file(path);
            for (std::sregex_iterator match(code.begin(), code.end(), include), end; match != end;
                 ++match) {
                found.emplace(path.lexically_relative(source_path("")), match->str(1));
            }
        }
    }
    EXPECT_GT(found.size(), 500);
    return found;
}

TEST(Layout, IncludesPointOneWay) {
    for (const auto& [file, header] : includes()) {
        const std::string from = folder_of(file);
        const std::string to = folder_of(header);
        EXPECT_TRUE(from == to || ranks.at(to) < ranks.at(from)) << file << " includes " << header;
    }
}

TEST(Layout, OnlyTheExercisesFolderKnowsAttention) {
    const std::set<std::string> own_headers{"solution/case.hpp",
                                            "solution/limits.hpp",
                                            "solution/reference.hpp",
                                            "solution/text_format.hpp",
                                            "checker/answer.hpp",
                                            "checker/attention/catalogue.hpp",
                                            "checker/attention/recipe.hpp",
                                            "checker/attention/recipe_diagnoser.hpp",
                                            "generators/attention/family.hpp",
                                            "generators/suite.hpp",
                                            "generators/rapidcheck/arbitrary.hpp",
                                            "judge/exercises/attention.hpp"};
    for (const auto& [file, header] : includes()) {
        if (*file.begin() == "judge" && folder_of(file) != "judge/exercises") {
            EXPECT_FALSE(own_headers.contains(header)) << file << " includes " << header;
        }
    }
    for (const fs::path& path : fs::recursive_directory_iterator(source_path("judge"))) {
        if (fs::is_regular_file(path) && path.parent_path().filename() != "exercises") {
            const std::string text = ascii_lowercase(read_file(path));
            EXPECT_FALSE(contains(text, "attentionweights") || contains(text, "attention_weights"))
                << path;
        }
    }
}

}  // namespace
}  // namespace lookback::testing
