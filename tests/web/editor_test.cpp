#include "tests/web/served_class.hpp"

namespace lookback::testing {
namespace {

HttpReply save_draft(const ApiClient& client, const std::string& source, int version) {
    return client.post("/api/drafts",
                       {{"language", "python"}, {"source", source}, {"version", version}});
}

json drafts_of(const ApiClient& client) {
    return client.get("/api/drafts").json()["drafts"];
}

TEST(WebDrafts, AStaleTabIsGivenTheNewerDraftAndOverwritesNothing) {
    const ServedClass school({"--no-workers"});
    EXPECT_EQ(save_draft(school.first, "first", 0).json()["version"], 1);
    EXPECT_EQ(save_draft(school.first, "from the second tab", 1).json()["version"], 2);

    const HttpReply stale = save_draft(school.first, "first ", 1);

    EXPECT_EQ(stale.status, 409);
    EXPECT_EQ(stale.json()["draft"]["source"], "from the second tab");
    EXPECT_EQ(drafts_of(school.first)["python"], stale.json()["draft"]);
    EXPECT_EQ(save_draft(school.first, "from the second tab", 1).status, 200);
    EXPECT_EQ(save_draft(school.first, std::string((1 << 20) + 1, 'x'), 2).status, 413);
    EXPECT_EQ(drafts_of(school.second), json::object());
}

TEST(WebDrafts, TheyOutlastACorrectedNameAndStayWithTheirExercise) {
    const Workspace workspace;
    const auto serve = [&](const std::string& name) {
        return RunningServer(
            workspace,
            {"--roster", workspace.write("class.csv", "name,id\n" + name + ",1\n"), "--exercise",
             "attention", "--exercise", write_mean_exercise(workspace, "mean"), "--seed", "1"});
    };
    const std::string text("# é\r\n\0", 7);
    ASSERT_EQ(save_draft(serve("Ada Lovlace").students().at(0).on("mean"), text, 0).status, 200);

    const RunningServer renamed = serve("Ada Lovelace");
    const ApiClient ada = renamed.students().at(0);
    EXPECT_EQ(drafts_of(ada.on("mean"))["python"]["source"], text);
    EXPECT_EQ(drafts_of(ada), json::object());
}

TEST(WebUpload, AFileOrANotebookBecomesText) {
    const ServedClass school({"--no-workers"});
    const auto upload = [&](const std::string& name, std::string_view bytes) {
        return school.first.request("POST", "/api/source?name=" + name, bytes);
    };
    EXPECT_EQ(upload("My+work.TS", "let a = 1;").json(),
              json({{"language", "typescript"}, {"source", "let a = 1;"}}));
    EXPECT_EQ(upload("notepad.py", {"\xff\xfex\0=\0y\0", 8}).json()["source"], "x=y");
    const json notebook = upload("work.ipynb", R"({"cells": [
        {"cell_type": "markdown", "source": ["Prose"]},
        {"cell_type": "code", "source": ["x = 1\n", "y = 2"]}]})")
                              .json();
    EXPECT_EQ(notebook["language"], "python");
    EXPECT_THAT(notebook["source"].get<std::string>(),
                AllOf(HasSubstr("x = 1\ny = 2"), Not(HasSubstr("Prose"))));
    expect_refusal(upload("essay.pdf", "%PDF-1.4"), 400, "essay.pdf cannot be used");
    expect_refusal(upload("work.ipynb", "{"), 400, "not JSON");
    EXPECT_EQ(school.first.get("/api/submissions").json()["submissions"], json::array());
}

// A browser's one cookie for the server.
struct CookieJar {
    HttpReply send(const ApiClient& client, const char* method, const std::string& target) {
        HttpReply reply =
            client.request(method, target, "", {{"Cookie", cookie}, {"Accept", "text/html"}});
        if (const auto set = reply.headers.find("set-cookie"); set != reply.headers.end()) {
            cookie = set->second.substr(0, set->second.find(';'));
        }
        return reply;
    }

    HttpReply open_link_of(const ApiClient& client) {
        return send({client.port}, "GET", "/?token=" + client.token);
    }

    std::string cookie;
};

TEST(WebSignIn, ALinkLeadsToAnAddressThatWorksOnce) {
    const ServedClass school({"--no-workers"});
    const HttpReply opened = CookieJar().open_link_of(school.first);
    ASSERT_EQ(opened.status, 303);
    const std::string address = opened.headers.at("location");
    EXPECT_THAT(address, Not(HasSubstr(school.first.token)));

    const json ticket{{"ticket", address.substr(address.find('=') + 1)}};
    EXPECT_EQ(school.stranger.post("/api/ticket", ticket).json()["token"], school.first.token);
    expect_refusal(school.stranger.post("/api/ticket", ticket), 401, "has been used");
    EXPECT_EQ(school.stranger.request("POST", "/api/ticket", std::string(999, ' ')).status, 413);
}

TEST(WebSignIn, SigningOutLocksThePageAndLeavesTheLinkValid) {
    const ServedClass school({"--no-workers"});
    CookieJar browser;
    browser.open_link_of(school.first);
    EXPECT_EQ(browser.send(school.stranger, "GET", "/").status, 200);

    EXPECT_EQ(browser.send(school.first, "POST", "/api/sign-out").status, 200);

    EXPECT_EQ(browser.send(school.stranger, "GET", "/").status, 401);
    EXPECT_EQ(browser.open_link_of(school.first).status, 303);
}

TEST(WebSignIn, ATeacherWhoOpensAndReplacesStudentsLinksStaysSignedIn) {
    const Workspace workspace;
    const RunningServer server(workspace, {"--roster", write_roster(workspace, 10)});
    CookieJar browser;
    browser.open_link_of(server.teacher());
    for (const ApiClient& student : server.students()) {
        browser.open_link_of(student);
        must_post(server.teacher(), person_path(student) + "/link", json::object());
    }
    EXPECT_EQ(browser.send({server.port()}, "GET", "/").status, 200);
}

}  // namespace
}  // namespace lookback::testing
