#include "tests/web/served_class.hpp"

namespace lookback::testing {
namespace {

class WebExercises : public ::testing::Test {
protected:
    std::vector<std::string> options(const std::vector<std::string>& exercises) const {
        std::vector<std::string> arguments{"--roster", write_roster(workspace, 1), "--seed", "1"};
        for (const std::string& exercise : exercises) {
            arguments.insert(arguments.end(), {"--exercise", exercise});
        }
        return arguments;
    }

    RunningServer serve(const std::vector<std::string>& exercises) const {
        return RunningServer(workspace, options(exercises));
    }

    Workspace workspace;
    std::string mean = write_mean_exercise(workspace, "mean");
};

TEST_F(WebExercises, EachHasItsOwnWorkAndTheFirstIsTheDefault) {
    const RunningServer server = serve({mean, "attention"});
    const ApiClient student = server.students().at(0);

    EXPECT_EQ(student.get("/api/exercise").json()["signature"]["function"], "mean");
    EXPECT_EQ(student.grade("python", right_mean)["score"], 100);
    EXPECT_EQ(student.on("attention").grade("python", sample("overflow.py"))["score"], 60);
    must_post(student.on("attention"), "/api/hints/1", json::object());

    const json list = student.get("/api/exercises").json()["exercises"];
    EXPECT_EQ(column_of(list, "name"), json::array({"mean", "attention"}));
    EXPECT_EQ(column_of(list, "status"), json::array({"passed", "trying"}));
    EXPECT_EQ(column_of(list, "hints_shown"), json({0, 1}));
    const json overview = server.teacher().get("/api/class/overview").json();
    EXPECT_EQ(column_of(overview["students"][0]["standings"], "score"), json({100, 60}));
    EXPECT_EQ(student.on("attention").get("/api/walkthrough").status, 403);
    expect_refusal(student.get("/api/walkthrough"), 404, "no walkthrough");
    expect_refusal(student.on("absent").submit("python", ""), 404, "no such exercise");
}

TEST_F(WebExercises, LeavingOneOutHidesItAndLosesNothing) {
    std::string submission;
    {
        const RunningServer both = serve({"attention", mean});
        submission = path_of(both.students().at(0).on(mean).submit("python", right_mean));
        must_post(both.teacher().on(mean), "/api/class/rules", {{"late_penalty", 12.5}});
        await_empty_queue(both.teacher().on(mean));
    }
    {
        const RunningServer one = serve({"attention"});
        EXPECT_EQ(one.students().at(0).get("/api/exercises").json()["exercises"].size(), 1);
        EXPECT_EQ(one.students().at(0).get(submission).status, 404);
    }
    // Other texts are not other tests.
    workspace.write("mean/statement.md", "Now with a formula, $\\bar x$.\n");
    const RunningServer back = serve({mean});
    const json view = back.teacher().get("/api/class").json();
    EXPECT_EQ(view["students"][0]["score"], 100);
    EXPECT_EQ(view["rules"]["late_penalty"], 12.5);
    EXPECT_EQ(view["outdated"], 0);
    EXPECT_THAT(back.teacher().get("/api/exercise").body, HasSubstr("<x-equation>"));
    EXPECT_EQ(back.teacher().get("/katex/katex.min.js").status, 200);
    EXPECT_EQ(
        back.teacher().get("/katex/fonts/KaTeX_Main-Regular.woff2").headers.at("content-type"),
        "font/woff2");
}

TEST_F(WebExercises, OwnInputsFollowTheSignatureAndTheReferenceMayRuleOneOut) {
    write_mean_exercise(workspace, mean,
                        "def mean(x):\n    assert x != [7, 7, 13], 'a secret'\n"
                        "    return sum(x) / len(x)\n");
    const RunningServer server = serve({mean});
    const ApiClient student = server.students().at(0);
    const auto run_on = [&](const char* inputs) {
        return student.post("/api/submissions", {{"language", "python"},
                                                 {"mode", "run"},
                                                 {"source", right_mean},
                                                 {"inputs", json::parse(inputs)}});
    };
    const json result =
        student.result_of(run_on(R"([{"x": [7, 7, 13]}, {"x": [1, 2]}])").json()["id"]);
    EXPECT_EQ(result["verdict"], "AC");
    EXPECT_EQ(result["trials"].back()["expected"], 1.5);
    EXPECT_THAT(result["notes"].dump(), HasSubstr("input 1 was not run"));
    EXPECT_THAT(result.dump(), Not(HasSubstr("a secret")));
    EXPECT_EQ(run_on(R"([{"query": [1], "keys": [[1]]}])").status, 400);
}

TEST_F(WebExercises, OnlyItsOwnLanguagesAreOfferedOrTaken) {
    workspace.write("mean/exercise.toml",
                    "languages = [\"python\"]\n" + workspace.read("mean/exercise.toml"));
    const RunningServer server = serve({mean});
    const json exercise = server.teacher().get("/api/exercise").json();
    EXPECT_EQ(exercise["languages"], json::array({"python"}));
    EXPECT_EQ(exercise["starter_code"].size(), 1);
    expect_refusal(server.teacher().submit("cpp", "int"), 400, "one of: python");
}

TEST_F(WebExercises, TwoOfOneNameAreRefused) {
    const Captured run = workspace.run({"serve", "--port", "0", "--exercise", mean, "--exercise",
                                        write_mean_exercise(workspace, "other/mean")});
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.errors, HasSubstr("two of the exercises are called mean"));
}

TEST(WebStart, TheFirstWrongAnswerFindsItsPublicCasesMade) {
    Workspace workspace;
    const fs::path cache = workspace.root() / "own-cache";
    workspace.set("XDG_CACHE_HOME", cache.string());
    const auto cached_files = [&] {
        return std::distance(fs::recursive_directory_iterator(cache), {});
    };
    const RunningServer server(workspace, {"--exercise", write_mean_exercise(workspace, "mean")});
    ASSERT_EQ(server.teacher().grade("python", right_mean)["verdict"], "AC");
    const auto before = cached_files();
    EXPECT_EQ(server.teacher().grade("python", mean_plus_one)["clues"][0]["kind"], "offset");
    EXPECT_EQ(cached_files(), before);
}

TEST(WebStart, AFirstStartLeavesNoProcessOfTheExercisesOwnCode) {
    const auto processes_with = [](int exercises) {
        const Workspace workspace;
        std::vector<std::string> arguments;
        for (int week = 0; week < exercises; ++week) {
            const std::string reference = right_mean + ("# week " + std::to_string(week));
            arguments.insert(
                arguments.end(),
                {"--exercise",
                 write_mean_exercise(workspace, "week-" + std::to_string(week), reference)});
        }
        return RunningServer(workspace, arguments).descendants().size();
    };
    // A process that has been told to end may take a moment.
    EXPECT_LE(processes_with(8), processes_with(1) + 2);
}

}  // namespace
}  // namespace lookback::testing
