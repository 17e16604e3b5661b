#include "judge/store/worker.hpp"

#include <fmt/core.h>

#include <csignal>

#include "judge/store/job_grader.hpp"
#include "judge/store/schema.hpp"
#include "judge/store/worker_pool.hpp"

namespace lookback {

void run_worker(const WorkerOptions& options) {
    sigset_t endings;
    ::sigemptyset(&endings);
    ::sigaddset(&endings, SIGINT);
    ::sigaddset(&endings, SIGTERM);

    Database database(options.database_url);
    prepare_class_tables(database);
    // A machine that cannot contain submissions is refused here, before it takes a job.
    const Grader probe({.examples_only = true, .containment = options.containment});
    JobGrader job_grader(database, options.containment, options.jobs);
    if (const auto suite = latest_served_suite(database)) {
        job_grader.grader_for(*suite);
    }

    const PoolOptions pool_options{options.jobs, gradable_languages(), options.lease, true};
    std::string languages;
    for (const Language language : pool_options.languages) {
        languages += fmt::format("{}{}", languages.empty() ? "" : ", ", to_string(language));
    }
    ::pthread_sigmask(SIG_BLOCK, &endings, nullptr);
    const WorkerPool pool(database, pool_options, std::ref(job_grader));
    tell_operator(fmt::format("ready to grade {}; {} at a time", languages, options.jobs));

    int received = 0;
    ::sigwait(&endings, &received);
    tell_operator("finishing the submissions in hand");
    // A second signal ends the process at once.
    ::pthread_sigmask(SIG_UNBLOCK, &endings, nullptr);
}

}  // namespace lookback
