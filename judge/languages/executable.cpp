#include <elf.h>
#include <link.h>

#include <cstring>

#include "judge/languages/builders.hpp"
#include "judge/support/errors.hpp"

// The linker's name for this program's own ELF header.
extern "C" const ElfW(Ehdr) __ehdr_start;

namespace lookback {

Built build_executable(const BuildRequest& request) {
    const SourceFile& file = request.source.main;
    ElfW(Ehdr) header{};
    std::memcpy(&header, file.contents.data(), std::min(sizeof header, file.contents.size()));
    if (header.e_machine != __ehdr_start.e_machine ||
        header.e_ident[EI_CLASS] != __ehdr_start.e_ident[EI_CLASS]) {
        return {.errors = file.name + " was built for another kind of processor"};
    }
    Launch launch{.files = {file},
                  .invocation = {{"./" + file.name}},
                  .containment = request.containment,
                  .needs_full_stack = true};
    // Only the kernel can tell whether it will load the file.
    try {
        Limits brief = request.limits;
        brief.cpu_seconds = 0.01;
        launch.open(brief)->run(launch.invocation, make_sealed_file(""));
    } catch (const SystemFault& fault) {
        if (fault.number != ENOEXEC && fault.number != ENOENT && fault.number != ELIBBAD &&
            fault.number != EIO) {
            throw;
        }
        return {.errors =
                    file.name + " is damaged, or is not an executable that this system can run"};
    }
    return ready(Form::program, std::move(launch));
}

}  // namespace lookback
