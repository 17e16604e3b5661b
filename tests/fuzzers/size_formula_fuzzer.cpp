#include <cstdint>
#include <cstdlib>
#include <stdexcept>
#include <string>

#include "solution/size_formula.hpp"

// A formula is refused with a message, or has a value that brackets and Python's rule for division
// agree with.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace lookback;
    const std::string formula(reinterpret_cast<const char*>(data), size);
    const std::vector<Size> sizes{{"n"}, {"k"}, {"pad"}};
    const auto value_of = [&](const std::string& text) {
        return formula_value(text, sizes, {1'000'000, 7, 0});
    };
    try {
        sizes_named_in(formula, sizes);
    } catch (const std::invalid_argument&) {
        return 0;
    }
    constexpr std::size_t short_enough = 80;
    const auto value = value_of(formula);
    const std::string whole = '(' + formula + ')';
    if (size <= short_enough && (value_of(whole) != value ||
                                 (value && std::abs(*value) < INT32_MAX &&
                                  value_of(whole + " // -k * -k + " + whole + " % -k") != value))) {
        std::abort();
    }
    return 0;
}
