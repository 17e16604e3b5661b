#include "judge/cli/command.hpp"
#include "judge/doctor/doctor.hpp"

namespace lookback::cli {
namespace {

Action declare_doctor(CLI::App& command) {
    return [exercise = add_exercise_options(command)] {
        return examine_machine(exercise()) ? done : judge_failed;
    };
}

const Subcommand doctor("doctor", "Report what this machine supports, and how to mend the rest",
                        declare_doctor);

}  // namespace
}  // namespace lookback::cli
