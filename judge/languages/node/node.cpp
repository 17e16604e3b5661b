#include "judge/languages/node/node.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "judge/languages/compilation.hpp"
#include "judge/languages/entry_type.hpp"
#include "judge/languages/function_runner.hpp"
#include "judge/languages/literals.hpp"
#include "judge/support/lists.hpp"
#include "judge/support/text.hpp"

namespace lookback {
namespace node {
namespace {

// Each function that is tried costs a start of Node.
constexpr int most_functions_tried = 8;

// "at f (file.js:6:59)" becomes "at f (file.js:6)": the driver may have added code to the line.
std::string without_column(std::string_view frame) {
    const std::size_t end = frame.size() - (frame.ends_with(')') ? 1 : 0);
    const std::size_t colon = frame.rfind(':');
    return colon < end && is_digits(frame.substr(colon + 1, end - colon - 1))
               ? fmt::format("{}{}", frame.substr(0, colon), frame.substr(end))
               : std::string(frame);
}

std::string without_foreign_frames(std::string_view traceback) {
    std::vector<std::string> kept;
    for (const std::string_view line : lines_of(traceback)) {
        if (!trimmed(line).starts_with("at ")) {
            kept.emplace_back(line.starts_with("Node.js v") ? "" : line);
        } else if (!contains_any(line, {"node:", own_folder, "(<anonymous>)"})) {
            kept.push_back(without_column(line));
        }
    }
    // Recursion repeats a frame.
    kept.erase(std::unique(kept.begin(), kept.end()), kept.end());
    return replaced(trimmed(fmt::to_string(fmt::join(kept, "\n"))), ".lookback.mjs", "");
}

Launch launch_node(const NodeScript& script, const BuildSettings& settings,
                   const std::vector<std::string>& arguments) {
    const Toolchain node = find_node();
    // A quarter of the stack is left for Node's own frames. The heap's size is not set, because the
    // sandbox limits memory and a V8 option slows Node's start (see driver/node_start.cjs).
    std::vector<std::string> all{
        fmt::format("--stack-size={}", available_stack_bytes(settings.limits) / 1024 * 3 / 4),
        "--no-warnings", "--v8-pool-size=1"};
    if (script.generated) {
        all.emplace_back("--enable-source-maps");
    }
    append(all, arguments);
    Launch launch = launch_source(script.source, node, all, settings.containment);
    std::erase_if(launch.files, [](const SourceFile& file) { return file.name == "package.json"; });
    append(launch.files, {own_file("node_start.cjs"),
                          own_file("node_channel.cjs"),
                          {own_folder + "package.json", "{}"}});
    launch.tidy_traceback = without_foreign_frames;
    return launch;
}

Launch launch_program(NodeScript script, const BuildSettings& settings, bool is_module) {
    std::string& name = script.source.main.name;
    // Node takes the kind of a .js file from the nearest package.json, and of others from the name.
    const bool package_is_module = is_module && !name.ends_with(".mjs");
    if (package_is_module && !name.ends_with(".js")) {
        name += ".lookback.mjs";
    }
    Launch launch = launch_node(script, settings,
                                {"--require", "./" + own_folder + "node_start.cjs", "./" + name});
    launch.files.push_back({"package.json", package_is_module ? R"({"type": "module"})" : "{}"});
    return launch;
}

// `options` are those of driver/node_driver.cjs.
Launch launch_driver(const NodeScript& script, const BuildSettings& settings,
                     nlohmann::json options) {
    options["file"] = script.source.main.name;
    options["seconds"] = settings.limits.cpu_seconds;
    Launch launch = launch_node(script, settings, {own_folder + "node_driver.cjs", options.dump()});
    for (const char* name : {"node_driver.cjs", "node_search.cjs", "node_statements.cjs"}) {
        launch.files.push_back(own_file(name));
    }
    return launch;
}

struct Syntax {
    bool is_module = false;
    std::optional<std::string> errors;
};

// Has the driver compile the script, without running any of it.
Syntax check_syntax(const NodeScript& script, const BuildSettings& settings) {
    if (script.generated) {
        return {.is_module = script.source.main.name.ends_with(".mjs")};
    }
    const auto launch = std::make_shared<const Launch>(
        launch_driver(script, settings,
                      {{"load", "syntax"}, {"name", ""}, {"parameters", nlohmann::json::array()}}));
    const auto [loaded, printed, failure] = DriverProcess(launch, trusted_compiler_limits).start();
    if (!loaded.syntax_error && !loaded.no_function) {
        throw JudgeFault("Node does not work on the grading machine: " + failure.value().problem);
    }
    return {read_facts(loaded.facts).is_module, loaded.syntax_error};
}

// The readings of a script as a function.
class FunctionReadings {
public:
    FunctionReadings(const NodeScript& script, const BuildRequest& request, Readings& readings)
        : script_(script), request_(request), readings_(readings) {}

    // Each function that has the name, with plain arrays and then with typed ones.
    bool try_named() {
        first_ = attempt({{"named", 0}});
        bool right = first_.right();
        for (int place = 1; !right && place < std::min(first_.facts.named, most_functions_tried);
             ++place) {
            right = attempt({{"named", place}}).right();
        }
        const auto has_typed_arrays = [](std::string_view code) {
            return contains(code, "Float64Array") || contains(code, "Float32Array");
        };
        if (!right && first_.loaded.ready && any_file(script_.source, has_typed_arrays)) {
            right = attempt({{"named", 0}, {"typed", true}},
                            {.notes = {"Its rows were passed as Float64Arrays."}})
                        .right();
        }
        return right;
    }

    // If the file did not load, tries those functions again without the statements that fail.
    bool try_past_demo() {
        const bool could_help =
            first_.reach == Reach::did_not_load && first_.verdict != Verdict::JE;
        return could_help && !std::exchange(past_demo_, true) && try_named();
    }

    void try_other_names() {
        for (int place = 0;
             first_.facts.named == 0 && place < std::min(first_.facts.others, most_functions_tried);
             ++place) {
            if (attempt({{"named", 0}, {"other", place}}, {.only_if_right = true}).right()) {
                return;
            }
        }
    }

    // The first attempt of the latest try_named, which tells what the file holds.
    const Attempt& first() const { return first_; }

private:
    Attempt attempt(nlohmann::json options, Reading reading = {}) {
        options["name"] = request_.task.signature.function;
        options["parameters"] = nlohmann::json::array();
        for (const Argument& argument : request_.task.signature.arguments) {
            options["parameters"].push_back({{"name", argument.name},
                                             {"axes", argument.axes.size()},
                                             {"type", type_name(argument, driver_type_names)},
                                             {"choices", argument.choices}});
        }
        options["load"] = past_demo_ ? "statements" : "whole";
        reading.launch = launch_driver(script_, request_.settings, std::move(options));
        return readings_.attempt(std::move(reading));
    }

    const NodeScript& script_;
    const BuildRequest& request_;
    Readings& readings_;
    Attempt first_;
    bool past_demo_ = false;
};

}  // namespace
}  // namespace node

Toolchain find_node() {
    Toolchain node = find_runtime("node", "nodejs", {"-p", "process.execPath"});
    // Where `npm install --global` and Debian put packages.
    node.environment = {fmt::format("NODE_PATH={}/lib/node_modules:/usr/local/lib/node_modules:"
                                    "/usr/share/nodejs",
                                    prefix_of(node.program).string()),
                        "OPENSSL_CONF=/dev/null", "ONLINE_JUDGE=true"};
    return node;
}

// A script that mentions the function's name is first called as a function, and any other is first
// run as a program. Then come the other form, loading past a failing demo, and other names.
void try_node_readings(const NodeScript& script, const BuildRequest& request, Readings& readings) {
    node::FunctionReadings function(script, request, readings);
    const bool function_first = any_file(script.source, [&](std::string_view code) {
        return mentions_name(code, request.task.signature.function);
    });
    node::Syntax syntax;
    if (function_first) {
        if (function.try_named() || function.first().loaded.syntax_error) {
            return;
        }
        syntax.is_module = function.first().facts.is_module;
        // A package that only the demo needs does not decide the grade of a function that answers.
        if (function.first().facts.lacks_package &&
            (function.try_past_demo() || function.first().reach >= Reach::wrong_shape)) {
            return;
        }
    } else if (syntax = node::check_syntax(script, request.settings); syntax.errors) {
        readings.does_not_compile(*syntax.errors);
        return;
    }
    const Attempt program = readings.attempt(
        {Form::program, node::launch_program(script, request.settings, syntax.is_module)});
    // A program that answers is what its author meant, so its helpers are not tried in its place.
    const bool answers = program.examples_passed > 0 || program.reach == Reach::wrong_numbers;
    if (program.right() || (!function_first && (answers || function.try_named()))) {
        return;
    }
    if (!function.try_past_demo() && !answers) {
        function.try_other_names();
    }
}

PlainProgram node_program(const NodeScript& script, const BuildSettings& settings) {
    const node::Syntax syntax = node::check_syntax(script, settings);
    if (syntax.errors) {
        return {.errors = *syntax.errors};
    }
    return {node::launch_program(script, settings, syntax.is_module)};
}

}  // namespace lookback
