#include "tests/web/served_class.hpp"

namespace lookback::testing {
namespace {

class WebRules : public ::testing::Test, protected ServedClass {
protected:
    void set_rules(const json& rules) const { must_post(teacher, "/api/class/rules", rules); }

    HttpReply extend(const ApiClient& student, const json& due_at) const {
        return teacher.post(person_path(student) + "/extension", {{"due_at", due_at}});
    }

    static int ask_for_walkthrough(const ApiClient& student) {
        return student.post("/api/walkthrough", {{"confirm", true}}).status;
    }

    const std::int64_t now = time_now(teacher);
};

TEST_F(WebRules, BeforeItOpensAStudentGetsOnlyTheTitleAndTheTime) {
    set_rules({{"opens_at", now + one_day}});
    for (const HttpReply& reply :
         {first.get("/api/exercise"), first.get("/api/drafts"), first.post("/api/hints/1"),
          first.post("/api/walkthrough", {{"confirm", true}}), first.submit("c", "int", "run")}) {
        expect_refusal(reply, 403, "not open yet");
    }
    const json listed = first.get("/api/exercises").json()["exercises"][0];
    EXPECT_EQ(listed["open"], false);
    EXPECT_EQ(listed["opens_at"], now + one_day);
    EXPECT_EQ(teacher.get("/api/exercise").status, 200);

    set_rules({{"opens_at", nullptr}});
    EXPECT_EQ(first.get("/api/exercise").status, 200);
}

TEST_F(WebRules, TheWalkthroughCanWaitForAPass) {
    set_rules({{"walkthrough_opens", "after_pass"}});
    EXPECT_EQ(ask_for_walkthrough(first), 403);
    first.grade("python", sample("correct.py"));
    EXPECT_EQ(first.get("/api/walkthrough").status, 200);
    first.grade("python", sample("correct.py"));
    // The pass before the look is the one that counts.
    EXPECT_EQ(class_column(teacher, "after_walkthrough")[0], false);
}

TEST_F(WebRules, TheWalkthroughCanWaitForEachStudentsOwnDueTime) {
    set_rules({{"walkthrough_opens", "after_due"}, {"due_at", now + one_day}});
    first.grade("python", sample("correct.py"));
    EXPECT_EQ(first.get("/api/walkthrough").status, 403);
    EXPECT_EQ(ask_for_walkthrough(first), 403);

    set_rules({{"due_at", now - one_day}});
    extend(second, now + one_day);
    EXPECT_EQ(first.get("/api/walkthrough").status, 200);
    EXPECT_EQ(ask_for_walkthrough(second), 403);
    extend(second, nullptr);
    EXPECT_EQ(ask_for_walkthrough(second), 200);
}

TEST_F(WebRules, AnExtensionNeverLeavesAStudentWithLessTimeThanTheClass) {
    expect_refusal(extend(first, now), 400, "no due time");
    set_rules({{"due_at", now - 3 * one_day}, {"late_penalty", 10}});
    expect_refusal(extend(first, now - 4 * one_day), 400, "after the exercise is due");
    EXPECT_EQ(extend(first, now - 2 * one_day).status, 200);
    first.grade("python", sample("overflow.py"));
    EXPECT_EQ(class_column(teacher, "score")[0], 54);

    for (const json& due_at : {json(now + one_day), json()}) {
        set_rules({{"due_at", due_at}});
        EXPECT_EQ(class_column(teacher, "score")[0], 60);
        EXPECT_EQ(first.get("/api/exercises").json()["exercises"][0]["due_at"], due_at);
    }
}

TEST_F(WebRules, BadRulesAndDecisionsAreToldWhyAndChangeNothing) {
    const std::string before = teacher.get("/api/class").body;
    const std::string student = person_path(first);
    const std::string rules = "/api/class/rules";
    const std::vector<std::tuple<std::string, json, std::string>> causes{
        {rules, {{"late_penalty", 5}, {"due", now}}, "The rules are"},
        {rules, {{"due_at", now / 1000}}, "milliseconds"},
        {rules, {{"due_at", "Friday"}}, "milliseconds"},
        {rules, {{"late_penalty", 101}}, "from 0 to 100"},
        {rules, {{"opens_at", now}, {"due_at", now - 1}}, "open before it is due"},
        {rules, {{"walkthrough_opens", "never"}}, "on_request"},
        {rules, {{"walkthrough_opens", "after_due"}}, "only if there is one"},
        {"/api/class/regrade", {{"all", "yes"}}, "true or false"},
        {student + "/score", {{"score", -1}}, "from 0 to 100"},
        {student + "/score", {{"note", "no score"}}, "from 0 to 100"},
        {student + "/score", {{"score", 1}, {"note", std::string(2001, 'x')}}, "2000 bytes"},
    };
    for (const auto& [target, body, cause] : causes) {
        expect_refusal(teacher.post(target, body), 400, cause);
    }
    EXPECT_EQ(teacher.post(person_path(teacher) + "/score", {{"score", 1}}).status, 404);
    EXPECT_EQ(teacher.get("/api/class").body, before);
}

}  // namespace
}  // namespace lookback::testing
