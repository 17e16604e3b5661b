#include "solution/reference.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <stdexcept>

#include "solution/limits.hpp"

namespace lookback {
namespace {

// A dot product as coarse + fine. Coarse parts are multiples of 2^-22, so they subtract exactly.
struct Dot {
    double coarse = 0;
    double fine = 0;

    double minus(const Dot& other) const { return (coarse - other.coarse) + (fine - other.fine); }
};

// Sums start from this bias, and no legal dot product takes them out of [2^30, 2^31).
constexpr double bias = 0x1.8p30;
static_assert(limits::max_dimension * limits::max_entry * limits::max_entry < 0x1p29);

// The old and the new sum share an exponent, so `taken` is exact. What the sum left of a·b is at
// most 2^-23, and the second fma finds it to 2^-76. After 256 terms the error is below 2^-59.
[[gnu::always_inline]] inline void add_product(double a, double b, double& sum, double& left) {
    const double next = std::fma(a, b, sum);
    const double taken = next - sum;
    left += std::fma(a, b, -taken);
    sum = next;
}

// Independent sums, which the compiler keeps in vector registers.
constexpr std::size_t lanes = 16;

[[gnu::always_inline]] inline Dot compensated_dot(std::span<const double> query,
                                                  const double* key) {
    double sum = bias;
    double left = 0;
    std::size_t done = 0;
    if (query.size() >= lanes) {
        std::array<double, lanes> sums;
        std::array<double, lanes> lefts{};
        sums.fill(bias);
        for (; done + lanes <= query.size(); done += lanes) {
#pragma GCC unroll 16
            for (std::size_t lane = 0; lane < lanes; ++lane) {
                add_product(query[done + lane], key[done + lane], sums[lane], lefts[lane]);
            }
        }
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            sum += sums[lane] - bias;
            left += lefts[lane];
        }
    }
    for (; done < query.size(); ++done) {
        add_product(query[done], key[done], sum, left);
    }
    return {sum - bias, left};
}

// The same code for two kinds of CPU, with the same result on both.
using DotFunction = Dot (*)(std::span<const double>, const double*);

Dot portable_dot(std::span<const double> query, const double* key) {
    return compensated_dot(query, key);
}

#ifdef __x86_64__
[[gnu::target("avx2,fma")]] Dot avx2_dot(std::span<const double> query, const double* key) {
    return compensated_dot(query, key);
}
#endif

DotFunction fastest_dot() {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) {
        return avx2_dot;
    }
#endif
    return portable_dot;
}

template <typename KeyAt>
Weights weigh(std::span<const double> query, std::size_t key_count, KeyAt key_at) {
    const DotFunction dot = fastest_dot();
    std::vector<Dot> dots(key_count);
    std::size_t leader = 0;
    for (std::size_t index = 0; index < key_count; ++index) {
        dots[index] = dot(query, key_at(index));
        if (dots[index].minus(dots[leader]) > 0) {
            leader = index;
        }
    }

    // Only gaps to the leader matter. They are taken before anything is rounded, and are at most
    // zero, so nothing overflows.
    const double scale = 1 / std::sqrt(static_cast<double>(query.size()));
    Weights weights(key_count);
    for (std::size_t index = 0; index < key_count; ++index) {
        weights[index] = std::exp(dots[index].minus(dots[leader]) * scale);
    }
    long double wide_total = 0;
    for (const double term : weights) {
        wide_total += term;
    }
    const auto total = static_cast<double>(wide_total);
    for (double& weight : weights) {
        weight /= total;
    }
    return weights;
}

}  // namespace

Weights attentionWeights(const Case& input) {
    return weigh(input.query, input.key_count(),
                 [&](std::size_t index) { return input.key(index).data(); });
}

Weights attentionWeights(const std::vector<double>& query,
                         const std::vector<std::vector<double>>& keys) {
    const auto fits = [&](const std::vector<double>& key) { return key.size() == query.size(); };
    if (query.empty() || !std::all_of(keys.begin(), keys.end(), fits)) {
        throw std::invalid_argument("the query must not be empty, and each key must be as long");
    }
    return weigh(query, keys.size(), [&](std::size_t index) { return keys[index].data(); });
}

}  // namespace lookback
