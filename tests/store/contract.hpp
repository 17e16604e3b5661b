#pragma once

#include <gmock/gmock.h>

#include <optional>
#include <string>

#include "judge/store/progress.hpp"
#include "judge/store/queue.hpp"
#include "judge/store/schema.hpp"
#include "judge/store/suites.hpp"
#include "judge/store/worker_pool.hpp"
#include "tests/support/patience.hpp"
#include "tests/support/postgres.hpp"
#include "tests/support/workspace.hpp"

namespace lookback::testing {

inline Work python_work(std::string code, Mode mode = Mode::submit) {
    return {mode, {Language::python, {"solution.py", std::move(code)}}};
}

inline Result scored(double score, const std::string& diagnosis = "") {
    Result result{.verdict = score == 100 ? Verdict::AC : Verdict::WA, .score = score};
    if (!diagnosis.empty()) {
        result.diagnosis = {diagnosis, "about " + diagnosis, "a hint"};
    }
    return result;
}

inline ServedSuites suite_in_name(const std::string& tests = "tests") {
    const auto publish = [](Transaction& transaction) {
        transaction.run(
            "INSERT INTO suites (id, fingerprint, seed, settings, tests) VALUES ('suite', "
            "'fingerprint', '', '', 'tests')");
    };
    return {{"first", {"suite", tests, publish}}};
}

// The store's contract: each of its tests runs on SQLite and on PostgreSQL. It starts with two
// students, two exercises, and a suite that exists in name only.
class Contract : public ::testing::TestWithParam<std::string> {
protected:
    Contract() {
        prepare_class_tables(database);
        database.write(suite_in_name().at("first").publish);
        change(
            "INSERT INTO exercises (name, suite, served_at) "
            "VALUES ('first', 'suite', 0), ('second', 'suite', 0)");
        enrol({{{"Ada", "1", {{"id", "1"}}}}, {{"Bob", "2", {{"id", "2"}}}}});
        teacher = people.teacher().person.id;
        ada = people.students().at(0).id;
        bob = people.students().at(1).id;
    }

    void enrol(const std::vector<Enrolment>& roster) {
        database.write([&](Transaction& transaction) {
            change_roster(transaction, [&](auto) { return roster; });
        });
    }

    std::optional<Person> holder_of(std::string_view token) {
        return people.find_by_hash(People::hash_of(token));
    }

    void change(std::string_view sql) {
        database.write([&](Transaction& transaction) { transaction.run_script(sql); });
    }

    SubmissionId add(PersonId person, const Work& work = python_work("pass")) {
        return submissions.add({person, "first", work}, 1000).value();
    }

    std::optional<Job> claim(WorkerId worker = 1,
                             std::chrono::milliseconds lease = std::chrono::hours(1)) {
        return queue.claim({worker, lease, PoolOptions().languages});
    }

    SubmissionId add_graded(PersonId person, const Result& result,
                            const Work& work = python_work("pass")) {
        const SubmissionId id = add(person, work);
        EXPECT_TRUE(queue.finish(claim().value(), result));
        return id;
    }

    Stage stage_of(SubmissionId id) { return submissions.summary(id).value().stage; }

    Result await_result(SubmissionId id) {
        EXPECT_TRUE(eventually([&] { return stage_of(id) == Stage::done; }));
        return submissions.results({&id, 1}).at(id);
    }

    Workspace workspace;
    std::unique_ptr<Postgres> postgres =
        GetParam() == "postgresql" ? std::make_unique<Postgres>() : nullptr;
    std::string url =
        postgres ? postgres->url() : "sqlite:" + (workspace.root() / "class.db").string();
    Database database{url};
    People people{database, "key"};
    Submissions submissions{database, suite_in_name()};
    ProgressTable progress{database, "first"};
    Queue queue{database};
    PersonId teacher = 0;
    PersonId ada = 0;
    PersonId bob = 0;
};

}  // namespace lookback::testing
