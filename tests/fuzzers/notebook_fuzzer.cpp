#include <cstdint>

#include "judge/classroom/unpacking/archive.hpp"
#include "judge/classroom/unpacking/notebook.hpp"

// Any other exception would end the whole class's run.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        lookback::read_notebook({reinterpret_cast<const char*>(data), size});
    } catch (const lookback::Unreadable&) {
        return 0;
    }
    return 0;
}
