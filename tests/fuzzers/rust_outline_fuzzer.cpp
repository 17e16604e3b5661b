#include <cstdint>
#include <cstdlib>

#include "judge/languages/rust/rust_outline.hpp"

// Code that names a function and its owner is inserted after its item, so they must be nothing but
// names, and the item must end with a brace of the text.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view code(reinterpret_cast<const char*>(data), size);
    for (const lookback::RustFunction& function : lookback::outline_rust(code).functions) {
        if ((function.owner + function.name).find_first_of("\n\"#;,{}") != std::string::npos ||
            code.at(function.item_end - 1) != '}') {
            std::abort();
        }
    }
    return 0;
}
