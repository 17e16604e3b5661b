#include <fmt/core.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include <csignal>
#include <cstdio>
#include <map>

#include "judge/cli/command.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"

namespace lookback::cli {
namespace {

std::map<std::string, const Subcommand*>& subcommands() {
    static std::map<std::string, const Subcommand*> by_name;
    return by_name;
}

// What the caller happened to set must not decide a verdict.
void reset_inherited_settings() {
    std::signal(SIGCHLD, SIG_DFL);
    std::signal(SIGXFSZ, SIG_IGN);
    ::umask(::umask(0) & 077);
    for (const auto resource : {RLIMIT_NOFILE, RLIMIT_NPROC, RLIMIT_CPU, RLIMIT_DATA}) {
        rlimit limit{};
        ::getrlimit(resource, &limit);
        limit.rlim_cur = limit.rlim_max;
        ::setrlimit(resource, &limit);
    }
}

int run_command_line(int count, char** arguments) {
    CLI::App app("Grades, tests and fuzzes solutions of numerical exercises.", "lookback");
    app.set_version_flag("--version", "lookback " LOOKBACK_VERSION);
    app.require_subcommand(0, 1);
    std::map<const CLI::App*, Action> actions;
    for (const auto& [name, subcommand] : subcommands()) {
        CLI::App* command = app.add_subcommand(name, subcommand->summary);
        actions[command] = subcommand->declare(*command);
    }
    try {
        app.parse(count, arguments);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? done : bad_input;
    }
    if (app.get_subcommands().empty()) {
        fmt::print(stderr, "{}", app.help());
        return bad_input;
    }
    const int status = actions.at(app.get_subcommands().front())();
    checked(std::fflush(stdout), "write the results");
    return status;
}

int report(const std::exception& error, ExitStatus status) {
    std::fprintf(stderr, "lookback: %s\n", printable(error.what()).c_str());
    return status;
}

}  // namespace

Subcommand::Subcommand(std::string name, std::string summary, Action (*declare)(CLI::App&))
    : name(std::move(name)), summary(std::move(summary)), declare(declare) {
    subcommands()[this->name] = this;
}

}  // namespace lookback::cli

int main(int count, char** arguments) {
    using namespace lookback::cli;
    reset_inherited_settings();
    try {
        return run_command_line(count, arguments);
    } catch (const lookback::InputError& error) {
        return report(error, bad_input);
    } catch (const std::exception& error) {
        return report(error, judge_failed);
    }
}
