#include <cstdint>
#include <cstdlib>

#include "generators/signature_families.hpp"
#include "judge/exercises/load.hpp"
#include "judge/exercises/manifest.hpp"
#include "judge/support/errors.hpp"
#include "solution/input_text.hpp"

// A manifest is refused with a message, or its signature gets legal cases.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace lookback;
    const std::string bytes(reinterpret_cast<const char*>(data), size);
    // Most bytes would never get as far as a whole signature by themselves.
    const std::string start =
        "function = 'f'\nresult = []\nsizes = [{ name = 'n', range = [1, 9] }]\n"
        "[[arguments]]\nname = 'x'\nshape = ['n']\n";
    const std::string as_range = start + "range = [" + bytes + "]";
    const std::string as_ending = start + "range = [0, 1]\n" + bytes;
    for (const std::string& text : {bytes, as_range, as_ending}) {
        try {
            const Signature signature =
                read_manifest(text, "fuzzed", {{"wrong/w.py", ""}}, [](const std::string&) {
                    return default_exercise();
                }).exercise.signature;
            if (broken_rule(signature, draw_from_signature(signature, size).input)) {
                std::abort();
            }
        } catch (const InputError&) {
            continue;
        }
    }
    return 0;
}
