#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "judge/grading/grader.hpp"
#include "judge/store/database.hpp"
#include "judge/store/done_watcher.hpp"
#include "judge/store/drafts.hpp"
#include "judge/store/job_grader.hpp"
#include "judge/store/people.hpp"
#include "judge/store/progress.hpp"
#include "judge/store/submissions.hpp"
#include "judge/store/worker_pool.hpp"

// This folder keeps a class in SQLite or PostgreSQL: its people, their submissions and drafts, and
// the teacher's rules and decisions. It also holds the queue of submissions, the workers that
// take from it, and the results that `grade` keeps between runs. It stores facts; standings/ works
// out grades from them.
namespace lookback {

struct ClassSetup {
    std::optional<std::string> database_url;  // by default the class's file in the state folder
    std::vector<GraderPointer> graders;       // one for each exercise that is served
    RosterChange roster;                      // may be empty, to leave the students as they are
    unsigned workers = 0;                     // threads of this process that grade
};

// Everything that the web judge keeps, and the workers that grade it.
//
// Any number of threads may share one. Calls block on the database, and throw JudgeFault while it
// is out of reach; they work again once it is back. Its destructor waits for the submissions that
// its threads are grading, and leaves the rest queued.
class Store {
public:
    // Upgrades the database, changes the roster, and stores the graders' tests and limits for
    // the workers: all of it, or, if it throws, none. Throws InputError for a bad URL.
    explicit Store(const ClassSetup& setup);

    Database& database() { return database_; }
    People& people() { return people_; }
    Submissions& submissions() { return submissions_; }
    ProgressTable progress(const std::string& exercise) { return {database(), exercise}; }
    Drafts drafts(PersonId person, const std::string& exercise) {
        return {database(), person, exercise};
    }

    // Random, and the same for as long as the database lasts.
    const std::string& class_id() const { return class_id_; }

    // Changes whenever anything that the teacher sees does. It is the sum of a count for each
    // person, since all transactions would queue up for a single count.
    std::string revision();

    // Those that this process or a worker can grade. All of them, until it is known which.
    std::vector<Language> offered_languages();

    // For long polling: returns at once, and calls `then` exactly once, on a thread of the store,
    // when the submission is done or `timeout` has run out. `then` must be quick and not throw.
    void when_done(SubmissionId id, std::chrono::milliseconds timeout, std::function<void()> then) {
        watcher_.when_done(id, timeout, std::move(then));
    }

private:
    struct OwnTests {
        ServedSuites suites;
        std::map<std::string, GraderPointer> graders;  // by their suites' ids
    };

    static OwnTests open_class(Database& database, const ClassSetup& setup);

    Database database_;
    People people_;
    OwnTests served_;
    Submissions submissions_;
    JobGrader job_grader_;
    std::string class_id_;
    // Goes into each revision, since after the restore of a backup the same count can come again.
    std::string start_id_;
    bool grades_here_;
    DoneWatcher watcher_;
    std::optional<WorkerPool> pool_;
};

}  // namespace lookback
