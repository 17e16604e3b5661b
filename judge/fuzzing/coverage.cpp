#include "judge/fuzzing/coverage.hpp"

#include <algorithm>
#include <cmath>

namespace lookback {
namespace {

void widen(std::optional<Range>& range, Range more) {
    range = range ? Range{std::min(range->low, more.low), std::max(range->high, more.high)} : more;
}

}  // namespace

void Coverage::add(const Signature& signature, const Input& input, double error) {
    for (std::size_t place = 0; place < sizes.size(); ++place) {
        sizes[place].insert(input.sizes[place]);
    }
    for (std::size_t place = 0; place < scales.size(); ++place) {
        double scale = 0;
        for (const double entry : input.arguments[place]) {
            scale = std::abs(entry) > scale && std::isfinite(entry) ? std::abs(entry) : scale;
        }
        if (scale > 0 && signature.arguments[place].type == NumberType::real) {
            widen(scales[place], {scale, scale});
        }
    }
    worst_error = std::max(worst_error, error);
}

void Coverage::add(const Coverage& other) {
    for (std::size_t place = 0; place < sizes.size(); ++place) {
        sizes[place].insert(other.sizes[place].begin(), other.sizes[place].end());
    }
    for (std::size_t place = 0; place < scales.size(); ++place) {
        if (other.scales[place]) {
            widen(scales[place], *other.scales[place]);
        }
    }
    worst_error = std::max(worst_error, other.worst_error);
}

}  // namespace lookback
