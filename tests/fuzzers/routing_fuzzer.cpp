// Everything that the project does with a request once Beast has parsed it.
// An input is a line each for the method, the target, one header's name and its value, and then
// the body. Its first byte picks who asks, and may pick a real method and path to start from.
#include <array>
#include <cstdint>
#include <cstdlib>
#include <sstream>

#include "judge/support/errors.hpp"
#include "judge/web/site.hpp"
#include "tests/support/workspace.hpp"

namespace {

using namespace lookback;

struct FuzzedSite {
    FuzzedSite() {
        const Work work{.source = {Language::python, {"solution.py", ""}}};
        store.submissions().add({store.people().students()[0].id, default_exercise()->name, work},
                                1);
    }

    testing::Workspace workspace;
    int state_moved = ::setenv("XDG_STATE_HOME", workspace.root().c_str(), 1);
    Store store{{.graders = {std::make_shared<const Grader>(
                     GradingSettings{.seed = "fuzz", .examples_only = true})},
                 .roster = [](auto) {
                     return std::vector<Enrolment>{
                         {{"First", "1", {{"id", "1"}}}}, {{"Second"}}, {{"Third"}}};
                 }}};
    web::Site site{{store,
                    web::Origins("127.0.0.1", 80, "https://judge.test"),
                    {web::ServedExercise(default_exercise())},
                    true}};
};

struct Opening {
    const char* method;
    const char* target;
    const char* body;
    const char* body_end = "";
};

constexpr auto openings = std::to_array<Opening>({
    {"", "", ""},
    {"GET", "/", ""},
    {"GET", "/?token=", ""},
    {"GET", "/api/exercise", ""},
    {"GET", "/api/class/links.csv", ""},
    {"GET", "/api/submissions", ""},
    {"GET", "/api/submissions/1?wait=", ""},
    {"GET", "/api/submissions/1/source", ""},
    {"GET", "/api/people/2/link", ""},
    {"GET", "/api/people/2/submissions", ""},
    {"POST", "/api/people/3/link", ""},
    {"POST", "/api/hints/", ""},
    {"POST", "/api/walkthrough", ""},
    {"POST", "/api/submissions", ""},
    {"POST", "/api/submissions", R"({"language":"c","mode":"submit","source":")", "\"}"},
    {"POST", "/api/submissions",
     R"({"language":"c","source":"","mode":"run","inputs":[{"query":[1],"keys":[[1)", "]]}]}"},
    {"GET", "/api/exercises", ""},
    {"GET", "/api/class?since=", ""},
    {"GET", "/api/class/overview", ""},
    {"GET", "/api/drafts?exercise=", ""},
    {"POST", "/api/ticket", R"({"ticket":)", "}"},
    {"POST", "/api/sign-out", ""},
    {"POST", "/api/drafts", R"({"language":"c","source":"","version":)", "}"},
    {"POST", "/api/source?name=", ""},
    {"POST", "/api/source?name=a.ipynb", R"({"cells":[{"cell_type":"code","source":)", "}]}"},
    {"GET", "/api/class/grades.csv", ""},
    {"GET", "/api/class/report.html", ""},
    {"GET", "/api/class/code.zip", ""},
    {"POST", "/api/class/rules", R"({"late_penalty":1,"due_at":)", "}"},
    {"POST", "/api/class/regrade", R"({"all":)", "}"},
    {"POST", "/api/class/gradebook?points=10&column=", "Student,ID,Week (7)\nFirst,1,"},
    {"POST", "/api/people/2/extension", R"({"due_at":)", "}"},
    {"POST", "/api/people/2/score", R"({"score":1,"note":)", "}"},
    {"POST", "/api/people/3/join", R"({"other":)", "}"},
});

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static FuzzedSite fuzzed;
    static const std::array<std::string, 3> tokens{"", fuzzed.store.people().teacher().token,
                                                   fuzzed.store.people().student_links()[0].token};
    if (size == 0) {
        return 0;
    }
    const Opening& opening = openings[data[0] % openings.size()];
    const std::string& token = tokens[data[0] / openings.size() % tokens.size()];
    std::istringstream input(std::string(reinterpret_cast<const char*>(data + 1), size - 1));
    const auto next = [&](char end = '\n') {
        std::string part;
        std::getline(input, part, end);
        return part;
    };
    web::Request request{opening.method + next(), opening.target + next(), {{next(), next()}}};
    const std::string body = opening.body + next('\0') + opening.body_end;
    if (request.header("host").empty()) {
        request.headers.emplace_back("host", "localhost");
    }
    request.headers.emplace_back("authorization", "Bearer " + token);
    // Any other exception would be answered as the judge's own fault, so it ends the run.
    try {
        const web::Exchange exchange = fuzzed.site.route(request);
        if (exchange.wait) {
            exchange.wait([] {});
        }
        const web::Response response = exchange.respond(body);
        if (token.empty() && request.path().starts_with("/api/")) {
            std::abort();
        }
        if (token.empty() && request.path() == "/" &&
            response.status != web::Status::unauthorized) {
            std::abort();
        }
    } catch (const web::Refusal&) {
    } catch (const InputError&) {
    }
    return 0;
}
