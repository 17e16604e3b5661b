#include <cstdint>
#include <cstdlib>

#include "judge/languages/cpp_outline.hpp"

// A callee goes into generated code, so it must be nothing but names.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view code(reinterpret_cast<const char*>(data), size);
    for (const std::string& callee : lookback::outline_cpp(code).callees) {
        if (callee.find_first_of("\n\"#;,{}") != std::string::npos) {
            std::abort();
        }
    }
    return 0;
}
