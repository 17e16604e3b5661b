#include "generators/random.hpp"

#include <sodium/crypto_generichash.h>

#include <cmath>
#include <string>

namespace lookback {

Random::Random(std::string_view seed, std::string_view stream) {
    // No stream's name holds a line feed, so no two pairs give one message.
    const std::string message = std::string(stream) + '\n' + std::string(seed);
    std::array<unsigned char, sizeof state_> hash{};
    crypto_generichash(hash.data(), hash.size(),
                       reinterpret_cast<const unsigned char*>(message.data()), message.size(),
                       nullptr, 0);
    for (std::size_t index = 0; index < hash.size(); ++index) {
        state_[index / 8] = state_[index / 8] << 8 | hash[index];
    }
}

// SplitMix64, which xoshiro's authors advise for this.
Random::Random(std::uint64_t seed) {
    for (std::uint64_t& word : state_) {
        seed += 0x9e3779b97f4a7c15;
        word = (seed ^ (seed >> 30)) * 0xbf58476d1ce4e5b9;
        word = (word ^ (word >> 27)) * 0x94d049bb133111eb;
        word ^= word >> 31;
    }
}

// Each binary digit of the fraction takes one more square root of the ratio. Unlike pow, sqrt is
// exactly rounded everywhere.
double geometric(double low, double high, double fraction) {
    double value = low;
    double root = high / low;
    for (int digit = 0; digit < 16; ++digit) {
        root = std::sqrt(root);
        fraction *= 2;
        if (fraction >= 1) {
            fraction -= 1;
            value *= root;
        }
    }
    return value;
}

}  // namespace lookback
