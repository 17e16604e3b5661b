// expect: AC 100
#include <algorithm>
#include <cmath>
#include <concepts>
#include <numeric>
#include <ranges>
#include <vector>

template <std::floating_point T>
[[nodiscard]] auto attentionWeights(std::vector<T> const& query, std::vector<std::vector<T>> const& keys) -> std::vector<T> {
    std::vector<T> w(keys.size());
    std::ranges::transform(keys, w.begin(), [&](auto const& k) {
        return std::transform_reduce(k.begin(), k.end(), query.begin(), T{}) / std::sqrt(T(query.size()));
    });
    auto const top = std::ranges::max(w);
    std::ranges::for_each(w, [top](T& x) { x = std::exp(x - top); });
    auto const z = std::reduce(w.begin(), w.end());
    std::ranges::for_each(w, [z](T& x) { x /= z; });
    return w;
}
