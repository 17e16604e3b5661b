#include "judge/languages/launch.hpp"

#include <sys/resource.h>

#include "judge/support/lists.hpp"
#include "judge/support/paths.hpp"

namespace lookback {

std::unique_ptr<Sandbox> Launch::open(const Limits& limits) const {
    auto sandbox = std::make_unique<Sandbox>(Policy{.limits = limits,
                                                    .containment = containment,
                                                    .readable = readable,
                                                    .trusted = trusted,
                                                    .address_sanitizer = address_sanitizer});
    for (const SourceFile& file : files) {
        sandbox->stage(file.name, file.contents);
    }
    return sandbox;
}

Launch launch_source(const Source& source, const Toolchain& toolchain,
                     const std::vector<std::string>& arguments, const Containment& containment) {
    Launch launch{source.helpers,
                  {{toolchain.program}, toolchain.environment},
                  toolchain.readable,
                  containment};
    launch.files.push_back(source.main);
    append(launch.invocation.arguments, arguments);
    return launch;
}

SourceFile own_file(std::string_view name) {
    return {own_folder + std::string(name), std::string(driver_files().at(name))};
}

std::vector<SourceFile> own_files(std::string_view endings) {
    std::vector<SourceFile> files;
    for (const auto& [name, contents] : driver_files()) {
        if (has_ending(name, endings)) {
            files.push_back(own_file(name));
        }
    }
    return files;
}

std::size_t available_stack_bytes(const Limits& limits) {
    rlimit stack{};
    ::getrlimit(RLIMIT_STACK, &stack);
    return std::min<rlim_t>(stack.rlim_max, limits.stack_bytes);
}

}  // namespace lookback
