#include "checker/closeness.hpp"

#include <algorithm>
#include <cmath>

namespace lookback {
namespace {

double error_of(double expected, double got) {
    const double error = expected == got ? 0 : std::abs(expected - got);
    return std::isnan(error) ? HUGE_VAL : error;
}

template <typename Measure>
double largest_of(std::span<const double> expected, std::span<const double> got, Measure measure) {
    if (expected.size() != got.size()) {
        return HUGE_VAL;
    }
    double largest = 0;
    for (std::size_t index = 0; index < got.size(); ++index) {
        largest = std::max(largest, measure(expected[index], got[index]));
    }
    return largest;
}

}  // namespace

bool is_close(const Tolerance& tolerance, double expected, double got) {
    return expected == got || (std::isfinite(expected) && std::isfinite(got) &&
                               tolerance != Tolerance{0, 0} && tolerance.allows(expected, got));
}

bool all_close(const Tolerance& tolerance, std::span<const double> expected,
               std::span<const double> got) {
    return std::ranges::equal(expected, got, [&](double right, double given) {
        return is_close(tolerance, right, given);
    });
}

bool answers_differ(const Tolerance& tolerance, std::span<const double> left,
                    std::span<const double> right) {
    const Tolerance twice{2 * tolerance.absolute, 2 * tolerance.relative};
    return !std::ranges::equal(left, right, [&](double one, double other) {
        return (std::isnan(one) && std::isnan(other)) || is_close(twice, one, other);
    });
}

double largest_error(std::span<const double> expected, std::span<const double> got) {
    return largest_of(expected, got, error_of);
}

double error_in_tolerances(const Tolerance& tolerance, std::span<const double> expected,
                           std::span<const double> got) {
    return largest_of(expected, got, [&](double right, double given) {
        // Neither 0 / 0 nor infinity / infinity may give NaN.
        const double error = error_of(right, given);
        return error == 0 || std::isinf(error) ? error : error / tolerance.around(right);
    });
}

double largest_magnitude(std::span<const double> numbers) {
    double largest = 0;
    for (const double number : numbers) {
        largest = std::isfinite(number) ? std::max(largest, std::abs(number)) : largest;
    }
    return largest;
}

}  // namespace lookback
