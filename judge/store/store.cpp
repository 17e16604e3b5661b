#include "judge/store/store.hpp"

#include <fmt/core.h>

#include "judge/store/class_file.hpp"
#include "judge/store/schema.hpp"
#include "judge/store/worker_languages.hpp"
#include "judge/support/crypto.hpp"
#include "judge/support/files.hpp"

namespace lookback {
namespace {

// Links that were handed out keep working under another key, so a lost or damaged key is simply
// replaced.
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

}  // namespace

Store::OwnTests Store::open_class(Database& database, const ClassSetup& setup) {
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

Store::Store(const ClassSetup& setup)
    : database_(setup.database_url ? *setup.database_url : default_class_url()),
      people_(database_, link_key()),
      served_(open_class(database_, setup)),
      submissions_(database_, served_.suites),
      job_grader_(database_, setup.graders.at(0)->settings().containment, setup.workers,
                  served_.graders),
      class_id_(database_.read("SELECT id FROM class").at(0).text(0)),
      start_id_(random_token()),
      grades_here_(setup.workers > 0),
      watcher_(database_) {
    job_grader_.take_over_stranded_jobs(served_.suites);
    pool_.emplace(database_, options_for(database_, setup.workers), std::ref(job_grader_));
}

std::string Store::revision() {
    return fmt::format(
        "{}-{}", start_id_,
        database().read("SELECT CAST(SUM(revision) AS BIGINT) FROM people").at(0).integer(0));
}

std::vector<Language> Store::offered_languages() {
    std::vector<Language> languages = announced_languages(database());
    if (grades_here_) {
        std::ranges::copy(gradable_languages(), std::back_inserter(languages));
    }
    return languages.empty() ? PoolOptions().languages : languages;
}

}  // namespace lookback
