#include "judge/support/version.hpp"

#include <link.h>

#include "judge/support/crypto.hpp"

namespace lookback {
namespace {

// The build id is one of the program's notes, and the others never change without it.
int append_notes(dl_phdr_info* program, std::size_t, void* notes) {
    for (const auto& segment : std::span(program->dlpi_phdr, program->dlpi_phnum)) {
        if (segment.p_type == PT_NOTE) {
            // NOLINTNEXTLINE(performance-no-int-to-ptr): the loader gives addresses as numbers.
            const auto* start = reinterpret_cast<const char*>(program->dlpi_addr + segment.p_vaddr);
            static_cast<std::string*>(notes)->append(start, segment.p_memsz);
        }
    }
    return 1;
}

}  // namespace

const std::string& build_id() {
    static const std::string id = [] {
        std::string notes;
        ::dl_iterate_phdr(append_notes, &notes);
        return digest({notes});
    }();
    return id;
}

}  // namespace lookback
