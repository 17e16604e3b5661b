#include "judge/cli/command.hpp"
#include "judge/doctor/doctor.hpp"

namespace lookback::cli {
namespace {

Action declare_doctor(CLI::App& command) {
    return [exercise = add_exercise_options(command)] {
        const GradingSettings settings = exercise();
        const Exercise& chosen = *settings.exercise;
        return examine_machine(chosen, {chosen.limits, settings.containment}) ? done : judge_failed;
    };
}

const Subcommand doctor("doctor", "Report what this machine supports, and how to mend the rest",
                        declare_doctor);

}  // namespace
}  // namespace lookback::cli
