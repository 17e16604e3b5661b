#include <memory>

#include "judge/cli/command.hpp"
#include "judge/store/store.hpp"
#include "judge/web/serve.hpp"

namespace lookback::cli {
namespace {

Action declare_serve(CLI::App& command) {
    auto options = std::make_shared<web::ServeOptions>();
    web::HttpSettings& http = options->http;
    command.add_option("--port", http.port, "Port to listen on; 0 picks a free one")
        ->capture_default_str();
    command.add_option("--host", http.host, "Address to listen on")->capture_default_str();
    command.add_option("--public-url", options->public_url,
                       "Where students reach your TLS proxy, like https://judge.example.org");
    CLI::Option* const roster =
        command.add_option("--roster", options->roster_file,
                           "The class: one name a line, or the course system's export");
    command
        .add_flag("--force-roster", options->force_roster,
                  "Take a roster that looks like another class's")
        ->needs(roster);
    command.add_option("--database", options->database_url,
                       "postgresql://… or sqlite:FILE (default: a file in the state folder)");
    const auto suite = add_suite_options(command);
    const auto exercises = add_exercise_options(command, Exercises::several);
    const auto jobs = add_jobs_option(command);
    CLI::Option* const jobs_given = command.get_option("--jobs");
    const CLI::Option* const no_workers =
        command.add_flag("--no-workers")
            ->description(
                "Leave all grading to `lookback worker` (the default with PostgreSQL, "
                "unless --jobs is given)")
            ->excludes(jobs_given);
    command.add_option("--max-connections", http.max_connections, "Most connections at once")
        ->check(CLI::Range(1, 1 << 20))
        ->capture_default_str();
    command
        .add_option("--client-timeout", http.client_timeout_seconds,
                    "Seconds that a client gets to send a request, or to take the answer")
        ->check(CLI::Range(1, 3600))
        ->capture_default_str();
    return [=] {
        const bool remote = options->database_url && names_postgresql(*options->database_url);
        options->workers = *no_workers || (remote && !*jobs_given) ? 0 : jobs();
        std::ranges::transform(exercises(), std::back_inserter(options->exercises), suite);
        web::serve(*options);
        return done;
    };
}

const Subcommand serve_subcommand("serve", "Run the web judge, for you or for a class",
                                  declare_serve);

}  // namespace
}  // namespace lookback::cli
