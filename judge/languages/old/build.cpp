#include <fmt/core.h>

#include <optional>

#include "judge/languages/old/builders.hpp"
#include "judge/languages/old/program_runner.hpp"
#include "judge/support/text.hpp"

namespace lookback::old {
std::string driver_task(const Source& source) {
    return any_file(source, mentions_function) ? "load" : "check";
}

Built build_by_loading(const Limits& limits, const Launch& driver,
                       const std::function<Launch(const Loaded&)>& as_program) {
    auto runner = std::make_unique<FunctionRunner>(std::make_shared<Launch>(driver), limits);
    const Loaded loaded = runner->load();
    if (loaded.syntax_error) {
        return {.errors = *loaded.syntax_error};
    }
    if (loaded.program || loaded.read_input) {
        Launch program = as_program(loaded);
        if (!loaded.function) {
            program.no_function_hint = no_function;
            return ready(Form::program, std::move(program));
        }
        // It has the function, and reads input too. Unless it then prints weights, that is only a
        // demo, or a "press Enter to close".
        ProgramRunner trial(std::make_shared<Launch>(program), limits);
        const Answer answer = trial.run_one(loading_case());
        if (answer.ending == Verdict::AC && !answer.numbers.empty()) {
            return ready(Form::program, std::move(program));
        }
    }
    return ready(Form::function, driver, std::move(runner), limits);
}

static Built build_in_its_language(const Source& source, const Limits& limits,
                                   const Containment& containment) {
    const BuildRequest request{source, limits, containment};
    return build_python(request);
}

Built build_old(const Source& source, const Task& task, const BuildSettings& settings) {
    Built built = build_in_its_language(source, settings.limits, settings.containment);
    if (built.program) {
        const auto runner = built.program->start(settings.limits);
        for (const auto& [input, expected] : task.examples) {
            const Answer& answer = built.example_answers.emplace_back(runner->run_one(input));
            if (verdict_on(task.tolerance, expected.value_or(answer.numbers), answer) !=
                Verdict::AC) {
                break;
            }
        }
    }
    return built;
}

}  // namespace lookback::old

bool lookback::mentions_function(std::string_view source) {
    return contains(source, "attentionWeights") || contains(source, "attention_weights");
}
