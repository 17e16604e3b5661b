#include <cstdint>
#include <cstdlib>

#include "judge/languages/protocol.hpp"

// An output that is accepted has exactly the numbers of its members, all from the bytes sent.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const auto output = lookback::parse_members({reinterpret_cast<const char*>(data), size});
    if (!output) {
        return 0;
    }
    std::size_t entries = 0;
    for (std::size_t member = 0; member < output->members.size(); ++member) {
        entries += output->numbers_of(member).size();
    }
    if (!output->has_all_numbers() || entries != output->numbers.size() ||
        entries * sizeof(double) > size) {
        std::abort();
    }
    return 0;
}
