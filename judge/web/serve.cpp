#include "judge/web/serve.hpp"

#include <fmt/core.h>

#include <csignal>
#include <cstdio>
#include <set>

#include "judge/languages/samples.hpp"
#include "judge/standings/class_standings.hpp"
#include "judge/standings/enrolment.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/files.hpp"
#include "judge/support/text.hpp"
#include "judge/web/site.hpp"

namespace lookback::web {
namespace {

// Gives what `step` does, and puts the file's name before its InputError.
auto about_file(const std::string& file, const auto& step) {
    try {
        return step();
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}", file, error.what()));
    }
}

// The change sets `notes` to what the teacher should know of it.
RosterChange roster_change(const std::string& file, bool force, std::vector<std::string>& notes) {
    const std::string bytes = read_file(file);
    return [file, force, &notes, roster = about_file(file, [&] { return read_roster(bytes); })](
               std::span<const StudentRecord> known) {
        EnrolmentPlan plan =
            about_file(file, [&] { return plan_enrolment(roster.students, known, force); });
        notes = roster.notes;
        notes.insert(notes.end(), plan.notes.begin(), plan.notes.end());
        return std::move(plan.entries);
    };
}

void require_distinct_names(const std::vector<GradingSettings>& exercises) {
    std::set<std::string> names;
    for (const GradingSettings& settings : exercises) {
        if (!names.insert(settings.exercise->name).second) {
            throw InputError(fmt::format(
                "two of the exercises are called {}; a class keeps its work by that name, so "
                "rename one's folder",
                settings.exercise->name));
        }
    }
}

// Otherwise every student who used one would get JE.
void require_packages(const GradingSettings& settings) {
    for (const std::string& package : settings.exercise->packages) {
        require_package(package, {.containment = settings.containment});
    }
}

void tell(std::string_view note) {
    fmt::print(stderr, "{}\n", printable(note));
}

// With a slow reference this takes many seconds, which the first student with a wrong answer would
// otherwise have to wait. Grades do not depend on it, so a failure does not stop the class.
void prepare_explanations(const ExercisePointer& exercise) {
    for (const Part& part : parts_of(exercise)) {
        try {
            part.exercise->prepare_explanations();
        } catch (const InputError& error) {
            tell(fmt::format("Warning: wrong answers to {} may go unexplained. {}", part.name,
                             error.what()));
        }
        part.exercise->release_processes();
    }
}

void tell_of_changed_tests(Store& store, const std::vector<ServedExercise>& exercises,
                           std::span<const Person> students) {
    for (const ServedExercise& served : exercises) {
        const ClassStandings all(store, *served.exercise, {}, students, Detail::results_of_zeros);
        if (all.outdated > 0) {
            tell(fmt::format(
                "The tests or limits of {} have changed since {} graded. You can regrade in the "
                "teacher's view.",
                served.name(),
                all.outdated == 1 ? "1 submission was"
                                  : fmt::format("{} submissions were", all.outdated)));
        }
    }
}

void tell_of_options(const ServeOptions& options, const HttpServer& server, std::size_t students) {
    if (options.roster_file) {
        tell(fmt::format("That is the teacher's link. It leads to the links of {} student{}.",
                         students, students == 1 ? "" : "s"));
    } else if (students > 0) {
        tell("The links of your class work only when you give --roster.");
    }
    if (!options.public_url.empty()) {
        tell(fmt::format("It works at {} too, where the students' links point.",
                         options.public_url));
    } else if (!server.loopback_only()) {
        tell(
            "Warning: links and code cross the network unencrypted. Put a TLS proxy in front, and "
            "give --public-url.");
    }
    if (options.workers == 0) {
        tell("Submissions wait for `lookback worker`, since none are graded here.");
    }
}

}  // namespace

void serve(const ServeOptions& options) {
    // Losing the reader of its log must not end the server.
    std::signal(SIGPIPE, SIG_IGN);
    require_distinct_names(options.exercises);
    std::vector<std::string> roster_notes;
    ClassSetup setup{.database_url = options.database_url, .workers = options.workers};
    if (options.roster_file) {
        setup.roster = roster_change(*options.roster_file, options.force_roster, roster_notes);
    }
    // All that can refuse the start comes before the store. The server must also outlive it,
    // because the store's last act is to wake the connections that wait on it.
    HttpServer server(options.http);
    const Origins origins(options.http.host, server.port(), options.public_url);
    std::vector<ServedExercise> exercises;
    for (const GradingSettings& settings : options.exercises) {
        if (options.workers > 0) {
            require_packages(settings);
        }
        setup.graders.push_back(std::make_shared<const Grader>(settings));
        exercises.emplace_back(settings.exercise);
        if (options.workers > 0) {
            prepare_explanations(settings.exercise);
        }
        // Most exercises of a term are not being worked on.
        settings.exercise->release_processes();
    }
    Store store(setup);
    Site site({store, origins, exercises, options.roster_file.has_value()});

    const std::vector<Person> students = store.people().students();
    fmt::print("{}/?token={}\n", origins.local(), store.people().teacher().token);
    checked(std::fflush(stdout), "print the link");
    tell_of_options(options, server, students.size());
    std::ranges::for_each(roster_notes, tell);
    // Without the roster this is no class's server, and may only be trying a draft.
    if (options.roster_file) {
        tell_of_changed_tests(store, exercises, students);
    }
    server.run([&site](const Request& request) { return site.route(request); });
}

}  // namespace lookback::web
