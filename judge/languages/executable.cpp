// A Linux executable has one reading: as a program.
#include <elf.h>
#include <link.h>

#include <cstring>

#include "judge/languages/definition.hpp"
#include "judge/support/errors.hpp"

// The linker's name for this program's own ELF header.
extern "C" const ElfW(Ehdr) __ehdr_start;

namespace lookback {
namespace executable {
namespace {

constexpr double trial_seconds = 0.01;

PlainProgram build_program(const Source& source, const BuildSettings& settings) {
    const SourceFile& file = source.main;
    ElfW(Ehdr) header{};
    std::memcpy(&header, file.contents.data(), std::min(sizeof header, file.contents.size()));
    if (header.e_machine != __ehdr_start.e_machine ||
        header.e_ident[EI_CLASS] != __ehdr_start.e_ident[EI_CLASS]) {
        return {.errors = file.name + " was built for another kind of processor"};
    }
    Launch launch{.files = {file},
                  .invocation = {{"./" + file.name}},
                  .containment = settings.containment,
                  .needs_full_stack = true};
    // Only the kernel can tell whether it will load the file.
    try {
        Limits brief = settings.limits;
        brief.cpu_seconds = trial_seconds;
        launch.open(brief)->run(launch.invocation, make_sealed_file(""));
    } catch (const SystemFault& fault) {
        if (fault.number != ENOEXEC && fault.number != ENOENT && fault.number != ELIBBAD &&
            fault.number != EIO) {
            throw;
        }
        return {.errors =
                    file.name + " is damaged, or is not an executable that this system can run"};
    }
    return {std::move(launch)};
}

void try_readings(const BuildRequest& request, Readings& readings) {
    auto [launch, errors] = build_program(request.source, request.settings);
    if (launch) {
        readings.attempt({Form::program, std::move(*launch)});
    } else {
        readings.does_not_compile(errors);
    }
}

}  // namespace
}  // namespace executable

const LanguageDefinition& executable_definition() {
    static const LanguageDefinition definition{.name = "executable",
                                               .title = "Executable",
                                               .typical_milliseconds = 100,
                                               .find_toolchain = [] { return Toolchain(); },
                                               .try_readings = executable::try_readings,
                                               .build_program = executable::build_program};
    return definition;
}

}  // namespace lookback
