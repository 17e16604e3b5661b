#include <cstdint>

#include "judge/languages/notebook.hpp"
#include "judge/support/errors.hpp"

// Any other exception would end the whole class's run.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        lookback::parse_notebook({reinterpret_cast<const char*>(data), size});
    } catch (const lookback::InputError&) {
        return 0;
    }
    return 0;
}
