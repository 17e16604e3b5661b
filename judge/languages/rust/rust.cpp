#include <fmt/format.h>

#include "judge/languages/definition.hpp"
#include "judge/languages/failure.hpp"
#include "judge/languages/literals.hpp"
#include "judge/languages/rust/rust_crate.hpp"
#include "judge/languages/rust/rustc.hpp"
#include "judge/support/paths.hpp"
#include "judge/support/text.hpp"

namespace lookback {
namespace rust {
namespace {

using Goal = RustJob::Goal;

struct Executable {
    RustJob job;
    std::vector<RustOffer> offers;  // those that fit the signature
    Compiled compiled;              // if it failed, with messages that quote no added code
};

// Compiles the crate with the offers that fit. Usually all do, and one compilation is enough. If
// that fails, the file is checked alone, in either edition, and then with each offer by itself.
Executable compile(const RustCrate& crate, std::vector<RustOffer> offers,
                   const BuildSettings& settings) {
    std::string edition = RustJob{}.edition;
    const auto build = [&] {
        RustJob job{crate.with_driver(offers), offers.empty() ? Goal::program : Goal::function,
                    edition};
        return Executable{job, offers, run_rustc(job, settings)};
    };
    const auto check = [&](std::vector<SourceFile> files) {
        return run_rustc({std::move(files), Goal::check, edition}, settings);
    };
    if (Executable first = build(); first.compiled.output || first.compiled.exhausted) {
        return first;
    }
    if (Compiled checked = check(crate.as_written()); !checked.output) {
        edition = "2024";
        if (!check(crate.as_written()).output) {
            return {.compiled = std::move(checked)};
        }
    }
    std::erase_if(offers, [&](const RustOffer& offer) {
        return !check(crate.with_driver({&offer, 1})).output;
    });
    return build();
}

// `variables` tell the driver what to call. Without any, the file's own main runs.
Reading reading_of(Form form, const Executable& executable, const BuildRequest& request,
                   std::vector<std::string> variables) {
    Reading reading{form, launch_rust(executable.compiled, request.settings, variables)};
    variables.emplace_back("RUST_BACKTRACE=1");
    reading.locate_crash = [form, variables, job = executable.job, source = request.source,
                            settings = request.settings, signature = request.task.signature](
                               const Input& input, const Limits& limits) -> std::string {
        const Compiled debug = run_rustc({job.files, Goal::debug, job.edition}, settings);
        if (!debug.output) {
            return {};
        }
        // driver/rust_crashes.rs reports the place on one line, and the cause on the next.
        const std::string report =
            run_once(form, launch_rust(debug, settings, variables), signature, input, limits)
                .problem;
        const auto lines = lines_of(report);
        return lines.size() < 2 ? "" : describe_line(source, base_name(lines[0]), lines[1]);
    };
    return reading;
}

// "fn softmax(scores: &[f64]) -> Vec<f64>"
std::string heading(const Signature& signature) {
    const auto parameter = [](const Argument& argument, std::size_t) {
        const std::string name = variable_name(
            argument.name, {"as", "box", "const", "final", "fn", "in", "loop", "match", "mod",
                            "move", "ref", "self", "true", "type", "where"});
        const std::string_view entry = rust_entry_type(argument);
        const std::size_t axes = argument.axes.size();
        return axes == 0
                   ? fmt::format("{}: {}", name, entry)
                   : fmt::format("{}: &[{}]", name, nested_type("Vec<", entry, ">", axes - 1));
    };
    return fmt::format("fn {}({}) -> {}", snake_case(signature.function),
                       comma_list(signature, parameter),
                       nested_type("Vec<", "f64", ">", signature.result.size()));
}

void try_readings(const BuildRequest& request, Readings& readings) {
    const Signature& signature = request.task.signature;
    const RustCrate crate(request.source);
    const Executable executable = compile(crate, crate.offers(signature), request.settings);
    if (!executable.compiled.output) {
        readings.does_not_compile(rust_errors(executable.compiled));
        return;
    }
    for (std::size_t place = 0; place < executable.offers.size(); ++place) {
        const RustFunction& function = executable.offers[place].function;
        Reading reading = reading_of(Form::function, executable, request,
                                     {fmt::format("LOOKBACK_CALL={}", place)});
        if (place > 0 || (function.name != snake_case(signature.function) &&
                          function.name != camel_case(signature.function))) {
            reading.notes.push_back(function.heading + " was called as the function.");
        }
        if (readings.attempt(std::move(reading)).right()) {
            return;
        }
    }
    if (executable.offers.empty()) {
        readings.no_function(crate.headings(), "One that would fit is " + heading(signature) + ".");
    }
    if (crate.has_main()) {
        readings.attempt(reading_of(Form::program, executable, request, {}));
    }
}

PlainProgram build_program(const Source& source, const BuildSettings& settings) {
    const RustCrate crate(source);
    const Compiled compiled = compile(crate, {}, settings).compiled;
    if (!compiled.output || !crate.has_main()) {
        return {.errors = compiled.output ? "it has no main" : rust_errors(compiled)};
    }
    return {launch_rust(compiled, settings)};
}

std::string starter_code(const Signature& signature) {
    return fmt::format("{} {{\n{}    {}\n}}\n", heading(signature),
                       shapes_comment(signature, "    //"),
                       signature.result.empty() ? "0.0" : "Vec::new()");
}

std::string format_call(const Signature& signature, const Input& input, Precision /*precision*/) {
    const auto value = [&](const Argument& argument, std::size_t place) {
        return (argument.axes.empty() ? "" : "&") +
               argument_literal(signature, input, place,
                                {.open = "vec![", .infinity = "f64::INFINITY"});
    };
    return fmt::format(R"(println!("{{:?}}", {}({}));)", snake_case(signature.function),
                       comma_list(signature, value));
}

constexpr std::string_view sample = R"(fn doubled(values: &[f64]) -> Vec<f64> {
    values.iter().map(|value| 2.0 * value).collect()
}
)";

}  // namespace
}  // namespace rust

const LanguageDefinition& rust_definition() {
    static const LanguageDefinition definition{
        .name = "rust",
        .title = "Rust",
        .endings = {".rs"},
        .editor_mode = "text/x-rustsrc",
        .typical_milliseconds = 300,
        .vocabulary = {.input = {"stdin"},
                       .output = {"print !", "println !", "stdout"},
                       .arithmetic = {"exp (", "sqrt (", "sum (", "sum ::", "+="},
                       .imports = {"mod"},
                       .before_name = {"fn"}},
        .find_toolchain = find_rustc,
        .try_readings = rust::try_readings,
        .build_program = rust::build_program,
        .starter_code = rust::starter_code,
        .format_call = rust::format_call,
        .samples = {{"", std::string(rust::sample)}}};
    return definition;
}

}  // namespace lookback
