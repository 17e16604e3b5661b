#include <memory>

#include "judge/cli/command.hpp"
#include "judge/store/worker.hpp"

namespace lookback::cli {
namespace {

Action declare_worker(CLI::App& command) {
    auto url = std::make_shared<std::string>();
    auto lease = std::make_shared<int>(default_lease.count());
    command.add_option("--database", *url, "The queue: postgresql://USER@HOST/NAME")->required();
    command.add_option("--lease", *lease, "Seconds of silence after which its jobs go to others")
        ->check(CLI::Range(2, 3600))
        ->capture_default_str();
    const auto jobs = add_jobs_option(command);
    // The exercise and its limits come with the work, so that all workers use the same.
    const auto containment = add_containment_options(command);
    return [=] {
        run_worker({*url, jobs(), std::chrono::seconds(*lease), containment()});
        return done;
    };
}

const Subcommand worker_command("worker", "Grade the submissions queued in a database",
                                declare_worker);

}  // namespace
}  // namespace lookback::cli
