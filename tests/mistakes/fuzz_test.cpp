#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "judge/support/text.hpp"
#include "tests/support/workspace.hpp"

namespace lookback::testing {
namespace {

using ::testing::HasSubstr;

class Fuzz : public ::testing::Test {
protected:
    // A right solution that runs `fault` first.
    std::string with_fault(const std::string& fault) const {
        return workspace.write("faulty.py",
                               "import math, os, random\ncalls = []\n"
                               "def attention_weights(query, keys):\n    " +
                                   fault + R"(
    scores = [sum(q * k for q, k in zip(query, key)) / len(query) ** 0.5 for key in keys]
    top = max(scores)
    terms = [math.exp(score - top) for score in scores]
    total = sum(terms)
    return [term / total for term in terms]
)");
    }

    nlohmann::json report(std::vector<std::string> arguments, int status = 1) const {
        arguments.insert(arguments.begin(), {"fuzz", "--json"});
        const Captured run = workspace.run(arguments);
        EXPECT_EQ(run.status, status) << run.errors;
        return nlohmann::json::parse(run.output);
    }

    static std::string sample(const std::string& name) {
        return source_path("tests/mistakes/submissions/" + name);
    }

    Workspace workspace;
};

TEST_F(Fuzz, FindsNothingInRightSolutions) {
    for (const auto& [name, cases] : {std::pair("correct.py", 20000),
                                      {"correct.js", 20000},
                                      {"correct.cpp", 20000},
                                      {"correct_program.cpp", 300}}) {
        const auto found = report({source_path("solution/examples") / name, "--seed", "1",
                                   "--cases", std::to_string(cases)},
                                  0);
        EXPECT_EQ(found.at("verdict"), "AC");
        EXPECT_EQ(found.at("cases"), cases);
        EXPECT_EQ(found.at("counterexample"), nullptr);
    }
}

TEST_F(Fuzz, ShrinksTheUsualMistakesInEachLanguage) {
    for (const std::string id : {"no-scaling", "divided-by-d", "overflow"}) {
        for (const std::string extension : {".py", ".js", ".cpp"}) {
            const auto found = report({sample(replaced(id, "-", "_") + extension), "--seed",
                                       extension, "--cases", "1000"});
            SCOPED_TRACE(found.dump());
            EXPECT_EQ(found.at("diagnosis"), id);
            auto rows = found.at("counterexample").at("keys");
            EXPECT_LE(rows.size(), 2);
            EXPECT_LE(rows.at(0).size(), 2);
            rows.push_back(found.at("counterexample").at("query"));
            for (const auto& entry : rows.flatten()) {
                EXPECT_TRUE(entry.is_number_integer());
            }
        }
    }
}

TEST_F(Fuzz, FindsTheSameLateFailureWithAnyNumberOfJobs) {
    const std::string file =
        with_fault("if len(keys) == 37 and len(query) == 13 and query[0] > 1: return []");
    std::vector<nlohmann::json> reports;
    for (const std::string jobs : {"1", "5"}) {
        reports.push_back(report({file, "--seed", "1", "--cases", "1000000", "--jobs", jobs}));
        reports.back().erase("seconds");
    }
    EXPECT_GT(reports[0].at("cases"), 8192) << "it must lie past the first block";
    EXPECT_EQ(reports[0], reports[1]);
}

TEST_F(Fuzz, ShrinksACrash) {
    const auto found =
        report({with_fault("if len(keys) > 4: os.abort()"), "--seed", "1", "--cases", "1000"});
    EXPECT_EQ(found.at("verdict"), "RE");
    EXPECT_EQ(found.at("diagnosis"), nullptr);
    EXPECT_EQ(found.at("counterexample").at("keys").dump(), "[[0],[0],[0],[0],[0]]");
}

TEST_F(Fuzz, ReportsATimeout) {
    const auto found = report({with_fault("while len(keys) == 2: pass"), "--seed", "1", "--cases",
                               "1000", "--time-limit", "0.2"});
    EXPECT_EQ(found.at("verdict"), "TLE");
    EXPECT_EQ(found.at("counterexample").at("keys").size(), 2);
    EXPECT_THAT(found.at("replay").get<std::string>(), HasSubstr("--time-limit 0.2"));
}

TEST_F(Fuzz, SaysWhenStateIsKeptBetweenCalls) {
    const auto cached = report({sample("keeps_state.py"), "--seed", "1", "--cases", "1000"});
    EXPECT_THAT(cached.at("message").get<std::string>(), HasSubstr("state is kept between calls"));
    EXPECT_EQ(cached.at("earlier_calls").size(), 1);

    const auto counted = report({with_fault("calls.append(1)\n    if len(calls) > 300: return []"),
                                 "--seed", "1", "--cases", "1000"});
    EXPECT_THAT(counted.at("message").get<std::string>(), HasSubstr("after 300 earlier calls"));
}

TEST_F(Fuzz, SaysWhenOutputIsNotRepeatable) {
    const auto found = report(
        {with_fault("return [random.random() for key in keys]"), "--seed", "1", "--cases", "10"});
    EXPECT_THAT(found.at("laws").dump(), HasSubstr("repeatable"));
}

TEST_F(Fuzz, PrintsACallTheWeightsAndAReplayCommand) {
    workspace.write("it's.js", read_file(sample("no_scaling.js")));
    const Captured run = workspace.run({"fuzz", "it's.js", "--seed", "a b", "--cases", "1000"});
    EXPECT_THAT(run.output, HasSubstr("\nattentionWeights(["));
    EXPECT_THAT(run.output, HasSubstr("█"));
    EXPECT_THAT(run.output, HasSubstr("lookback fuzz 'it'\\''s.js' --seed 'a b' --cases "));
}

TEST_F(Fuzz, SavesACaseThatGradingThenUses) {
    const std::string file = with_fault("if len(keys) == 23: return []");
    const auto verdict = [&](std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), {"grade", file, "--seed", "1", "--json"});
        return nlohmann::json::parse(workspace.run(arguments).output)
            .at("submissions")
            .at(0)
            .at("verdict");
    };
    EXPECT_EQ(verdict({}), "AC");
    report({file, "--seed", "1", "--cases", "100000", "--save", "found.in"});
    EXPECT_EQ(verdict({"--add-cases", "found.in"}), "WA");
}

TEST_F(Fuzz, RefusesBadRequests) {
    const std::string file = with_fault("return []");
    const std::string source = read_file(file);
    EXPECT_EQ(workspace.run({"fuzz", "missing.py"}).status, 2);
    EXPECT_EQ(workspace.run({"fuzz", file, "--cases", "0"}).status, 2);
    EXPECT_EQ(workspace.run({"fuzz", file, "--seconds", "nan"}).status, 2);
    EXPECT_EQ(workspace.run({"fuzz", file, "--save", file}).status, 2);
    EXPECT_EQ(read_file(file), source);
    EXPECT_EQ(report({with_fault("return (")}).at("verdict"), "CE");
}

}  // namespace
}  // namespace lookback::testing
