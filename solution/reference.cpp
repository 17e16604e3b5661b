#include "solution/reference.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#ifdef __x86_64__
#include <immintrin.h>
#endif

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

// Goes on from column `done`.
[[gnu::always_inline]] inline Dot finish_dot(std::span<const double> query, const double* key,
                                             std::size_t done, double sum, double left) {
    for (; done < query.size(); ++done) {
        add_product(query[done], key[done], sum, left);
    }
    return {sum - bias, left};
}

Dot portable_dot(std::span<const double> query, const double* key) {
    return finish_dot(query, key, 0, bias, 0);
}

#ifdef __x86_64__
// add_product on four columns at once.
struct FourSums {
    __m256d sum{bias, bias, bias, bias};
    __m256d left{};

    [[gnu::target("avx2,fma")]] void add_products(const double* query, const double* key) {
        const __m256d a = _mm256_loadu_pd(query);
        const __m256d b = _mm256_loadu_pd(key);
        const __m256d next = _mm256_fmadd_pd(a, b, sum);
        left += _mm256_fmsub_pd(a, b, next - sum);
        sum = next;
    }
};

[[gnu::target("avx2,fma")]] Dot avx2_dot(std::span<const double> query, const double* key) {
    if (query.size() < 8) {
        return finish_dot(query, key, 0, bias, 0);
    }
    // Two sets of sums, so that neither waits for the other's additions.
    FourSums even;
    FourSums odd;
    std::size_t done = 0;
    for (; done + 8 <= query.size(); done += 8) {
        even.add_products(&query[done], key + done);
        odd.add_products(&query[done + 4], key + done + 4);
    }
    const __m256d coarse = (even.sum - bias) + (odd.sum - bias);
    const __m256d fine = even.left + odd.left;
    return finish_dot(query, key, done, bias + ((coarse[0] + coarse[2]) + (coarse[1] + coarse[3])),
                      (fine[0] + fine[2]) + (fine[1] + fine[3]));
}
#endif

using DotFunction = Dot (*)(std::span<const double>, const double*);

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
    for (std::size_t index = 0; index < key_count; ++index) {
        dots[index] = dot(query, key_at(index));
    }
    Dot leader = key_count == 0 ? Dot() : dots.front();
    for (const Dot& other : dots) {
        if (other.minus(leader) > 0) [[unlikely]] {
            leader = other;
        }
    }

    // Only gaps to the leader matter. They are taken before anything is rounded, and are at most
    // zero, so nothing overflows.
    const double scale = 1 / std::sqrt(static_cast<double>(query.size()));
    Weights weights(key_count);
    for (std::size_t index = 0; index < key_count; ++index) {
        weights[index] = std::exp(dots[index].minus(leader) * scale);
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
    return weights_of(input);
}

Weights weights_of(CaseView input) {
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
