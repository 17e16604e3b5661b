#include <cstdint>
#include <cstdlib>

#include "judge/languages/gcc/cpp_outline.hpp"
#include "judge/languages/gcc/gcc_linking.hpp"
#include "judge/languages/gcc/gcc_messages.hpp"

// A function's name and scope go into generated code, so they must be nothing but names. The
// compiler's and the linker's messages quote the source, so they can hold any bytes too.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view code(reinterpret_cast<const char*>(data), size);
    for (const lookback::CppFunction& function : lookback::outline_cpp(code).functions) {
        if ((function.scope + function.name).find_first_of("\n\"#;,{}") != std::string::npos) {
            std::abort();
        }
    }
    lookback::parse_gcc_messages(code);
    lookback::linker_errors(code, {lookback::Language::c, {"a.c", ""}});
    return 0;
}
