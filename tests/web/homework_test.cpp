// An exercise with parts, whose work is a tree of files.
#include "judge/classroom/unpacking/archive.hpp"
#include "judge/classroom/unpacking/zip_writer.hpp"
#include "judge/support/crypto.hpp"
#include "tests/support/layers_exercise.hpp"
#include "tests/web/either_database.hpp"

namespace lookback::testing {
namespace {

std::string with_center(const std::string& norm) {
    return right_center + norm;
}

// No archive can make it smaller.
std::string noise(std::size_t bytes) {
    std::string text;
    for (std::uint64_t state = 1; text.size() < bytes;) {
        state = state * 6364136223846793005U + 1442695040888963407U;
        text.append(reinterpret_cast<const char*>(&state) + 4, 4);
    }
    return text;
}

std::string repository(std::size_t data_bytes) {
    return zip_of(std::vector<ZipMember>{
        {"hw/src/course/layers.py", with_center("from .lengths import norm\n")},
        {"hw/src/course/lengths.py", right_norm},
        {"hw/data/weights.bin", noise(data_bytes)},
        {"hw/.git/HEAD", "ref: refs/heads/main\n"}});
}

class WebHomework : public ::testing::Test {
protected:
    Workspace workspace;
    RunningServer server{workspace,
                         {"--roster", write_roster(workspace, 5), "--exercise",
                          write_layers_exercise(workspace), "--exercise", "attention"}};
    std::vector<ApiClient> students = server.students();
    const ApiClient& student = students[0];
};

TEST_F(WebHomework, ARunTriesOnePartOrAll) {
    const json exercise = student.get("/api/exercise").json();
    EXPECT_EQ(column_of(exercise["parts"], "name"), json::array({"center", "norm"}));
    EXPECT_EQ(column_of(exercise["parts"], "weight"), json({1, 2}));
    EXPECT_EQ(exercise["parts"][1]["signature"]["function"], "norm");
    EXPECT_TRUE(exercise["parts"][1]["examples"].at(0).contains("x"));
    EXPECT_EQ(exercise["modules"], json::array({"course.layers"}));

    json run{{"language", "python"}, {"source", right_center}, {"mode", "run"}};
    const auto send = [&] { return student.post("/api/submissions", run); };
    const json all = student.result_of(send().json()["id"]);
    EXPECT_EQ(all["parts"].at(0)["verdict"], "AC");
    EXPECT_NE(all["parts"].at(1)["verdict"], "AC");

    run["inputs"] = json::parse(R"([{"x": [1, 3]}])");
    expect_refusal(send(), 400, "which part");
    run["part"] = "centre";
    expect_refusal(send(), 400, "center");
    run["part"] = "center";
    const HttpReply accepted = send();
    const json one = student.result_of(accepted.json()["id"]);
    ASSERT_EQ(column_of(one["parts"], "name"), json::array({"center"}));
    EXPECT_EQ(one["parts"][0]["trials"].back()["got"],
              json::parse(R"({"middle": 2, "rest": [-1, 1]})"));
    EXPECT_EQ(student.get(path_of(accepted) + "/source").json()["part"], "center");
    run["mode"] = "submit";
    expect_refusal(send(), 400, "Only a run");
}

TEST_F(WebHomework, AZipOfARepositoryIsASubmissionWithoutItsBulk) {
    const HttpReply read = student.request("POST", "/api/source?name=hw.zip", repository(9 << 20));
    ASSERT_EQ(read.status, 200) << read.body;
    const json files = json::array({"course/layers.py", "course/lengths.py"});
    EXPECT_EQ(column_of(read.json()["files"], "name"), files);
    EXPECT_LT(read.body.size(), 5000);

    const HttpReply accepted =
        student.post("/api/submissions", {{"archive", read.json()["archive"]}, {"mode", "submit"}});
    EXPECT_EQ(student.result_of(accepted.json().at("id"))["score"], 100);
    EXPECT_EQ(server.teacher().get(path_of(accepted) + "/source").json()["files"],
              read.json()["files"]);

    const std::string zip = server.teacher().get("/api/class/code.zip").body;
    ArchiveReader reader = ArchiveReader::of_bytes(zip);
    EXPECT_EQ(reader.next().value().path, "Student 1/course/layers.py");
    EXPECT_EQ(reader.next().value().path, "Student 1/course/lengths.py");
}

TEST_F(WebHomework, ANotebookInAZipIsGradedAndCanBeSentAgainFromHistory) {
    const json cells = json::array(
        {{{"cell_type", "code"}, {"source", with_center("from lengths import norm\n")}}});
    json archive = base64_of(zip_of(std::vector<ZipMember>{
        {"hw/layers.ipynb", json{{"cells", cells}}.dump()}, {"hw/lengths.py", right_norm}}));
    for (int time = 0; time < 2; ++time) {
        const HttpReply accepted =
            student.post("/api/submissions", {{"archive", archive}, {"mode", "run"}});
        ASSERT_EQ(accepted.status, 202) << accepted.body;
        EXPECT_EQ(student.result_of(accepted.json()["id"])["verdict"], "AC");
        archive = student.get(path_of(accepted) + "/source").json()["archive"];
    }
}

TEST_F(WebHomework, AnArchiveThatCannotBeUsedIsRefusedWithItsCause) {
    const auto upload = [&](const std::string& bytes, const ApiClient& client) {
        return client.request("POST", "/api/source?name=hw.zip", bytes);
    };
    expect_refusal(upload(repository(10), student.on("attention")), 400, "not an archive");
    expect_refusal(upload(repository(10).substr(0, 60), student), 400, "hw.zip cannot be used");
    expect_refusal(upload(zip_of(std::vector<ZipMember>{{"notes.txt", "hello"}}), student), 400,
                   "only notes.txt");
    expect_refusal(student.request("POST", "/api/source?name=hw.zip", "",
                                   {{"Content-Length", std::to_string(65 << 20)}}),
                   413, "64 MiB");
    expect_refusal(student.post("/api/submissions", {{"archive", "no base64!"}, {"mode", "run"}}),
                   400, "base64");
    EXPECT_EQ(student.get("/api/submissions").json()["submissions"], json::array());
}

TEST_F(WebHomework, TheTeacherSeesPartsForbiddenCallsAndWhoSharesAMistake) {
    const std::string longer = with_center(doubled_norm) + "# With a comment.\n";
    const json doubled = students[0].grade("python", longer);
    EXPECT_EQ(doubled["score"], 33.33);
    EXPECT_EQ(column_of(doubled["parts"][1]["clues"], "kind")[0], "factor");
    students[1].grade("python", with_center(doubled_norm));
    students[2].grade("python", with_center(norm_by_library));
    students[3].grade("python", with_center(norm_without_root));

    const json view = server.teacher().get("/api/class").json();
    const json ids = column_of(view["students"], "id");
    EXPECT_EQ(column_of(view["students"], "score"), json({33.33, 33.33, 33.33, 33.33, nullptr}));
    EXPECT_EQ(column_of(view["students"][0]["parts"], "score"), json({100, 0}));
    EXPECT_EQ(view["students"][4]["parts"], json::array());
    EXPECT_EQ(column_of(view["parts"], "accepted"), json({4, 0}));
    EXPECT_EQ(view["forbidden"],
              json::array({{{"part", "norm"}, {"call", "norm"}, {"students", {ids[2]}}}}));

    ASSERT_EQ(column_of(view["mistakes"], "id"), json::array({"no-root"}));
    EXPECT_EQ(view["mistakes"][0]["part"], "norm");
    EXPECT_EQ(view["mistakes"][0]["explanation"], "The root is missing.");
    EXPECT_EQ(view["mistakes"][0]["stuck"], json::array({ids[3]}));

    ASSERT_EQ(view["same_answers"].size(), 1);
    const json& group = view["same_answers"][0];
    EXPECT_EQ(group["students"], json({ids[0], ids[1]}));
    EXPECT_EQ(group["clues"], doubled["parts"][1]["clues"]);
    EXPECT_EQ(group["submission"], view["students"][1]["best"]["id"]);
    EXPECT_EQ(group["save_as"], "wrong/norm/NAME.py");
}

TEST_F(WebHomework, NoPartTellsItsAuthorWhatItUsedOnHiddenCases) {
    // No example has so large an entry. The second part runs in the same process afterwards.
    const std::string hungry = std::string(right_center) + right_norm + R"(
lean = center
ballast = []
def center(x):
    if abs(x).max() > 5 and not ballast:
        ballast.append(b"x" * (80 << 20))
    return lean(x)
)";
    const std::int64_t id = student.submit("python", hungry).json()["id"];
    const json own = student.result_of(id);
    const json teachers = server.teacher().result_of(id);
    EXPECT_GT(teachers["parts"][0]["memory_bytes"], 60 << 20);
    for (const json& result : {own, own["parts"][0], own["parts"][1]}) {
        EXPECT_LT(result["memory_bytes"], 40 << 20);
        EXPECT_EQ(result["cpu_seconds"], result["public_cpu_seconds"]);
    }
}

TEST(WebHomeworkWorkers, AWorkerWithoutTheFolderGradesATreeAndRunsAPart) {
    const Postgres postgres;
    const Workspace workspace;
    const RunningServer server(
        workspace, {"--database", postgres.url(), "--exercise", write_layers_exercise(workspace)});
    fs::remove_all(workspace.root() / "layers");
    const Workspace elsewhere;
    const Background worker(elsewhere.command({"worker", "--database", postgres.url()}));
    const ApiClient& client = server.teacher();
    const auto grade = [&](const json& body) {
        return client.result_of(client.post("/api/submissions", body).json().at("id"));
    };
    const std::string archive = base64_of(repository(10));
    EXPECT_EQ(grade({{"archive", archive}, {"mode", "submit"}})["score"], 100);
    EXPECT_EQ(column_of(grade({{"archive", archive}, {"mode", "run"}, {"part", "norm"}})["parts"],
                        "verdict"),
              json::array({"AC"}));
    EXPECT_EQ(client.grade("python", with_center(norm_without_root))["parts"][1]["diagnosis"],
              "no-root");
}

}  // namespace
}  // namespace lookback::testing
