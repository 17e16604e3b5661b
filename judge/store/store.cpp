#include "judge/store/store.hpp"

#include "judge/store/class_file.hpp"
#include "judge/store/done_watcher.hpp"
#include "judge/store/schema.hpp"
#include "judge/store/suites.hpp"
#include "judge/store/worker_pool.hpp"
#include "judge/support/crypto.hpp"
#include "judge/support/files.hpp"

namespace lookback {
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

// Gives the suite's id.
std::string open_class(Database& database, const Grader& grader) {
    prepare_class_tables(database);
    std::string suite = publish_suite(database, grader);
    set_class_suite(database, suite);
    return suite;
}

}  // namespace

struct Store::Parts {
    Parts(const std::string& url, const Grader& grader, unsigned workers)
        : database(url),
          job_grader(database, grader, open_class(database, grader), workers),
          people(database, link_key()),
          submissions(database),
          watcher(database),
          pool(database, options_for(database, workers), std::ref(job_grader)) {}

    Database database;
    JobGrader job_grader;
    People people;
    Submissions submissions;
    DoneWatcher watcher;
    WorkerPool pool;
};

Store::Store(const std::optional<std::string>& database_url, const Grader& grader, unsigned workers)
    : parts_(std::make_unique<Parts>(database_url ? *database_url : default_class_url(), grader,
                                     workers)) {}

Store::~Store() = default;

People& Store::people() {
    return parts_->people;
}

Submissions& Store::submissions() {
    return parts_->submissions;
}

void Store::when_done(SubmissionId id, std::chrono::milliseconds patience,
                      std::function<void()> then) {
    parts_->watcher.when_done(id, patience, std::move(then));
}

}  // namespace lookback
