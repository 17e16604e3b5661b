#include <fmt/core.h>

#include "judge/languages/old/builders.hpp"
#include "judge/support/text.hpp"

namespace lookback::old {
namespace {

Launch launch_node(const BuildRequest& request, const std::vector<std::string>& script) {
    std::vector<std::string> arguments{
        fmt::format("--max-old-space-size={}", request.limits.memory_bytes / mebibyte),
        fmt::format("--stack-size={}", available_stack_bytes(request.limits) / 1024 * 3 / 4),
        "--no-warnings", "--v8-pool-size=1", "--single-threaded-gc"};
    arguments.insert(arguments.end(), script.begin(), script.end());
    Launch launch = launch_source(request.source, find_toolchain(Language::javascript), arguments,
                                  request.containment);
    launch.invocation.environment.emplace_back("OPENSSL_CONF=/dev/null");
    return launch;
}

// Setting the heap's or the stack's size makes Node compile its own modules again, an eighth of
// its start, so the quick run has a preload in place of those two options.
void add_quick_start(Launch& program) {
    const std::string preload = ".lookback-quick.cjs";
    program.files.push_back({preload, std::string(driver_files().at("quick_log.cjs"))});
    program.quick_invocation = program.invocation;
    program.quick_invocation->arguments[1] = "--require";
    program.quick_invocation->arguments[2] = "./" + preload;
}

// Node takes the kind of a .js file from the nearest package.json.
void declare_kind(Launch& launch, bool module) {
    launch.files.push_back(
        {"package.json", fmt::format(R"({{"type": "{}"}})", module ? "module" : "commonjs")});
}

bool has_module_syntax(std::string_view code) {
    return std::ranges::any_of(lines_of(code), [](std::string_view line) {
        return line.starts_with("export ") || line.starts_with("import ");
    });
}

}  // namespace

Built build_javascript(const BuildRequest& request) {
    const Source& source = request.source;
    const std::string driver_name = ".lookback-driver.cjs";
    Launch driver = launch_node(request, {driver_name, source.main.name, driver_task(source)});
    driver.files.push_back({driver_name, std::string(driver_files().at("driver.cjs"))});
    declare_kind(driver, std::ranges::any_of(source.helpers, [](const SourceFile& helper) {
                     return helper.name.ends_with(".js") && has_module_syntax(helper.contents);
                 }));
    return build_by_loading(request.limits, driver, [&](const Loaded& loaded) {
        // A module must have a name that Node knows, which solution.js.txt is not.
        const bool renamed = loaded.module && !source.main.name.ends_with(".js") &&
                             !source.main.name.ends_with(".mjs");
        const std::string name = source.main.name + (renamed ? ".mjs" : "");
        Launch program = launch_node(request, {"./" + name});
        program.files.back().name = name;
        declare_kind(program, loaded.module);
        add_quick_start(program);
        return program;
    });
}

}  // namespace lookback::old
