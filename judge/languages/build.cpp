#include <fmt/core.h>

#include <optional>

#include "judge/languages/builders.hpp"
#include "judge/languages/program_runner.hpp"
#include "judge/support/text.hpp"

namespace lookback {
namespace {

constexpr std::size_t longest_name = 200;

std::optional<std::string> unusable(const SourceFile& file, Language language) {
    const bool binary = language == Language::executable;
    const std::size_t most = binary ? max_executable_bytes : max_source_bytes;
    if (file.contents.size() > most) {
        return fmt::format("{} is larger than the limit of {} MiB", file.name, most / mebibyte);
    }
    const std::string_view start = std::string_view(file.contents).substr(0, 64);
    if (!binary && (start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF") ||
                    contains(start, std::string_view("\0", 1)))) {
        return file.name +
               " is not UTF-8 text: its encoding looks like UTF-16, or it is not "
               "source code. Save it as UTF-8";
    }
    return std::nullopt;
}

bool is_safe_helper_name(const fs::path& name, const std::string& main_name) {
    return !name.empty() && *name.begin() != main_name && name.has_filename() &&
           name.string().size() <= longest_name && name.string() == printable(name.string()) &&
           std::ranges::none_of(name, [](const fs::path& part) {
               return part.is_absolute() || part.string().starts_with('.');
           });
}

// Names that any file system takes, and that cannot be an option or one of the judge's own files.
Source with_safe_names(Source source) {
    std::string& name = source.main.name;
    name = printable(fs::path(name).filename().string());
    if (name.empty() || name.size() > longest_name || contains(".-@", name.substr(0, 1)) ||
        name.find_first_of("\n\\") != std::string::npos) {
        name = fmt::format("solution{}", extension_of(source.language));
    }
    std::erase_if(source.helpers, [&](const SourceFile& helper) {
        return !is_safe_helper_name(helper.name, name);
    });
    return source;
}

// Every compiler takes a lone CR as a line's end, and so must the judge's own reading of the code.
Source with_plain_line_ends(Source source) {
    const auto convert = [](SourceFile& file) {
        file.contents = replaced(replaced(file.contents, "\r\n", "\n"), "\r", "\n");
    };
    if (source.language != Language::executable) {
        convert(source.main);
        std::ranges::for_each(source.helpers, convert);
    }
    return source;
}

}  // namespace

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
    if (auto problem = unusable(source.main, source.language)) {
        return {.errors = std::move(*problem)};
    }
    const Source safe = with_plain_line_ends(with_safe_names(source));
    const BuildRequest request{safe, limits, containment};
    switch (source.language) {
        case Language::python:
            return build_python(request);
        case Language::javascript:
            return build_javascript(request);
        case Language::cpp:
            return build_cpp(request);
        case Language::c:
            return build_c(request);
        case Language::java:
            return build_java(request);
        case Language::executable:
            break;
    }
    return build_executable(request);
}

Built build(const Source& source, const Task& task, const BuildSettings& settings) {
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

}  // namespace lookback
