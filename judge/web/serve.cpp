#include "judge/web/serve.hpp"

#include <fmt/core.h>

#include <csignal>
#include <cstdio>

#include "judge/classroom/roster.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/files.hpp"
#include "judge/web/site.hpp"

namespace lookback::web {
namespace {

std::vector<Enrolment> roster_in(const std::string& file) {
    const std::string bytes = read_file(file);
    std::vector<Enrolment> roster;
    try {
        for (RosterEntry& entry : read_roster(bytes).students) {
            roster.push_back({std::move(entry.name), std::move(entry.id)});
        }
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}", file, error.what()));
    }
    return roster;
}

void print_notes(const ServeOptions& options, const HttpServer& server, std::size_t students) {
    if (options.roster_file) {
        fmt::print(stderr, "That is the teacher's link. It leads to the links of {} student{}.\n",
                   students, students == 1 ? "" : "s");
    } else if (students > 0) {
        fmt::print(stderr, "The links of your class work only when you give --roster.\n");
    }
    if (!options.public_url.empty()) {
        fmt::print(stderr, "It works at {} too, where the students' links point.\n",
                   options.public_url);
    } else if (!server.loopback_only()) {
        fmt::print(stderr,
                   "Warning: links and code cross the network unencrypted. Put a TLS proxy in "
                   "front, and give --public-url.\n");
    }
    if (options.workers == 0) {
        fmt::print(stderr, "Submissions wait for `lookback worker`, since none are graded here.\n");
    }
}

}  // namespace

void serve(const ServeOptions& options) {
    // Losing the reader of its log must not end the server.
    std::signal(SIGPIPE, SIG_IGN);
    const auto roster =
        options.roster_file ? roster_in(*options.roster_file) : std::vector<Enrolment>();
    // Before the store: a second server on a taken port must leave the class as it is, and the
    // store's last act is to wake the connections that wait on it.
    HttpServer server(options.http);
    const Origins origins(options.http.host, server.port(), options.public_url);
    const Grader grader(options.grading);
    Store store(options.database_url, grader, options.workers);
    if (options.roster_file) {
        store.people().sync_roster(roster);
    }
    Site site(store, origins, options.roster_file.has_value());

    fmt::print("{}/?token={}\n", origins.local(), store.people().teacher().token);
    checked(std::fflush(stdout), "print the link");
    print_notes(options, server, store.people().students().size());
    server.run([&site](const Request& request) { return site.route(request); });
}

}  // namespace lookback::web
