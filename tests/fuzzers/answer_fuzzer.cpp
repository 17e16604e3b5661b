#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "checker/answer.hpp"

// Whatever the output, the checker's two forms agree and its words are plain ASCII.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace lookback;
    const Weights expected{0.25, 0.75};
    const auto [got, problem] = read_answer({reinterpret_cast<const char*>(data), size});
    const std::string rejection = compare(expected, got).value_or("");
    const auto is_plain = [](char letter) { return letter >= ' ' && letter <= '~'; };
    if (accepts(expected, got) != rejection.empty() ||
        !std::ranges::all_of(problem + rejection, is_plain)) {
        std::abort();
    }
    return 0;
}
