#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string_view>
#include <utility>
#include <vector>

namespace lookback {

// xoshiro256++, with draws that use exactly rounded arithmetic only. The standard library's
// distributions, exp and log all differ between machines, and the hidden tests must not.
// Make one draw per expression: compilers order the operands of a call or a sum as they please.
class Random {
public:
    // The state is a BLAKE2b hash, so one stream tells nothing of the seed or of another stream.
    Random(std::string_view seed, std::string_view stream);

    // Quicker to start, for cases that are no secret.
    explicit Random(std::uint64_t seed);

    std::uint64_t bits() {
        auto& [a, b, c, d] = state_;
        const std::uint64_t result = std::rotl(a + d, 23) + a;
        const std::uint64_t shifted = b << 17;
        c ^= a;
        d ^= b;
        b ^= c;
        a ^= d;
        c ^= shifted;
        d = std::rotl(d, 45);
        return result;
    }

    // From 0 to count - 1, for a count below 2^32.
    std::size_t below(std::size_t count) { return ((bits() >> 32) * count) >> 32; }
    std::size_t between(std::size_t least, std::size_t most) {
        return least + below(most - least + 1);
    }
    bool one_in(std::size_t count) { return below(count) == 0; }
    double sign() { return one_in(2) ? -1 : 1; }

    double unit() { return static_cast<double>(static_cast<std::int64_t>(bits() >> 11)) * 0x1p-53; }
    double real(double low, double high) { return low + (high - low) * unit(); }
    double within(double most) { return real(-most, most); }
    // From 0 to 1, within the given one of `count` equal parts of that range.
    double in_part(std::size_t part, std::size_t count) {
        return (static_cast<double>(part) + real(0.001, 0.999)) / static_cast<double>(count);
    }
    // A whole number from -most to most.
    double whole(std::size_t most) {
        return static_cast<int>(below(2 * most + 1)) - static_cast<int>(most);
    }

    double one_of(std::initializer_list<double> choices) {
        return choices.begin()[below(choices.size())];
    }

    void shuffle(std::vector<double>& values) {
        for (std::size_t count = values.size(); count > 1; --count) {
            std::swap(values[count - 1], values[below(count)]);
        }
    }

private:
    std::array<std::uint64_t, 4> state_{};
};

// The point `fraction` of the way from `low` to `high` on a logarithmic scale. Both are positive.
double geometric(double low, double high, double fraction);

}  // namespace lookback
