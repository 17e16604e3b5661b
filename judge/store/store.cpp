#include "judge/store/store.hpp"

#include <fmt/core.h>

#include "judge/store/class_file.hpp"
#include "judge/store/done_watcher.hpp"
#include "judge/store/schema.hpp"
#include "judge/store/worker_languages.hpp"
#include "judge/store/worker_pool.hpp"
#include "judge/support/crypto.hpp"
#include "judge/support/files.hpp"

namespace lookback {

struct OwnTests {
    ServedSuites suites;
    std::map<std::string, GraderPointer> graders;  // by their suites' ids
};

namespace {

// Links outlive the key that they came from, so a lost or damaged one is simply replaced.
std::string link_key() {
    const fs::path path = state_folder() / "link-key";
    std::string fresh = random_token();
    if (std::string kept = fs::exists(path) ? read_file(path) : "";
        kept.size() == fresh.size() && kept.find_first_not_of("0123456789abcdef") == kept.npos) {
        return kept;
    }
    replace_file(path, fresh, 0600);
    return fresh;
}

OwnTests open_class(Database& database, const ClassSetup& setup) {
    std::vector<SuiteRecord> suites;
    OwnTests served;
    for (const GraderPointer& grader : setup.graders) {
        const SuiteRecord& suite = suites.emplace_back(*grader);
        served.graders.emplace(suite.id(), grader);
        served.suites[grader->exercise().name] = {
            suite.id(), suite.tests(),
            [grader](Transaction& transaction) { SuiteRecord(*grader).publish(transaction); }};
    }
    prepare_class_tables(database, [&](Transaction& transaction) {
        lock_class(transaction);
        if (setup.roster) {
            change_roster(transaction, setup.roster);
        }
        for (const SuiteRecord& suite : suites) {
            suite.serve(transaction);
        }
    });
    return served;
}

}  // namespace

struct Store::Parts {
    explicit Parts(const ClassSetup& setup)
        : database(setup.database_url ? *setup.database_url : default_class_url()),
          people(database, link_key()),
          served(open_class(database, setup)),
          submissions(database, served.suites),
          job_grader(database, setup.graders.at(0)->settings().containment, setup.workers,
                     served.graders),
          class_id(database.read("SELECT id FROM class").at(0).text(0)),
          grades_here(setup.workers > 0),
          watcher(database) {
        job_grader.take_over_stranded_jobs(served.suites);
        pool.emplace(database, options_for(database, setup.workers), std::ref(job_grader));
    }

    Database database;
    People people;
    OwnTests served;
    Submissions submissions;
    JobGrader job_grader;
    std::string class_id;
    // A restored backup can repeat a count of revisions, but not this.
    std::string start_id = random_token();
    bool grades_here;
    DoneWatcher watcher;
    std::optional<WorkerPool> pool;
};

Store::Store(const ClassSetup& setup) : parts_(std::make_unique<Parts>(setup)) {}

Store::~Store() = default;

Database& Store::database() {
    return parts_->database;
}

People& Store::people() {
    return parts_->people;
}

Submissions& Store::submissions() {
    return parts_->submissions;
}

const std::string& Store::class_id() const {
    return parts_->class_id;
}

std::string Store::revision() {
    return fmt::format(
        "{}-{}", parts_->start_id,
        database().read("SELECT CAST(SUM(revision) AS BIGINT) FROM people").at(0).integer(0));
}

std::vector<Language> Store::offered_languages() {
    std::vector<Language> languages = announced_languages(database());
    if (parts_->grades_here) {
        std::ranges::copy(gradable_languages(), std::back_inserter(languages));
    }
    return languages.empty() ? PoolOptions().languages : languages;
}

void Store::when_done(SubmissionId id, std::chrono::milliseconds timeout,
                      std::function<void()> then) {
    parts_->watcher.when_done(id, timeout, std::move(then));
}

}  // namespace lookback
