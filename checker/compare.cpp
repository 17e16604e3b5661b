#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numeric>

#include "checker/answer.hpp"
#include "solution/limits.hpp"

namespace lookback {
namespace {

// As doubles, 0.500001 - 0.5 is a little over 1e-6. The slack covers that rounding.
constexpr double widest_error = limits::tolerance + 1e-15;

double error_of(double expected, double got) {
    const double error = std::abs(expected - got);
    return std::isnan(error) ? HUGE_VAL : error;
}

std::string to_digits(double value, int digits) {
    std::array<char, 32> text{};
    return {text.data(), std::to_chars(text.data(), text.data() + text.size(), value,
                                       std::chars_format::general, digits)
                             .ptr};
}

std::string describe_count(std::size_t expected, std::size_t got) {
    return std::string(got < expected ? "too few" : "too many") + " numbers: expected " +
           std::to_string(expected) + ", one per key, got " + std::to_string(got);
}

std::string describe_weight(std::size_t index, double expected, double got) {
    const std::string start =
        "weight " + std::to_string(index + 1) + ": expected " + to_digits(expected, 10) + ", got ";
    if (std::isnan(got)) {
        return start + "NaN (not a number)";
    }
    if (std::isinf(got)) {
        return start + (got < 0 ? "-infinity" : "infinity");
    }
    const double error = error_of(expected, got);
    // Three digits could make an error just past the tolerance read as the tolerance itself.
    const int digits = error < 1.01 * limits::tolerance ? 10 : 3;
    return start + to_digits(got, 10) + ", off by " + to_digits(error, digits) + " (" +
           to_digits(limits::tolerance, 3) + " is allowed)";
}

}  // namespace

double largest_error(std::span<const double> expected, std::span<const double> got) {
    if (expected.size() != got.size()) {
        return HUGE_VAL;
    }
    double largest = 0;
    for (std::size_t index = 0; index < got.size(); ++index) {
        largest = std::max(largest, error_of(expected[index], got[index]));
    }
    return largest;
}

bool accepts(std::span<const double> expected, std::span<const double> got) {
    return largest_error(expected, got) <= widest_error;
}

std::optional<std::string> compare(std::span<const double> expected, std::span<const double> got) {
    if (accepts(expected, got)) {
        return std::nullopt;
    }
    if (expected.size() != got.size()) {
        return describe_count(expected.size(), got.size());
    }
    std::size_t wrong = 0;
    std::size_t worst = 0;
    for (std::size_t index = 0; index < got.size(); ++index) {
        const double error = error_of(expected[index], got[index]);
        wrong += error > widest_error ? 1 : 0;
        worst = error > error_of(expected[worst], got[worst]) ? index : worst;
    }
    std::string text = describe_weight(worst, expected[worst], got[worst]);
    if (wrong > 1) {
        text += "; " + std::to_string(wrong) + " of " + std::to_string(got.size()) +
                " weights are wrong";
    }
    const double sum = std::accumulate(got.begin(), got.end(), 0.0);
    if (std::isfinite(sum) && std::abs(sum - 1) > widest_error * static_cast<double>(got.size())) {
        text += "; the weights add up to " + to_digits(sum, 10) + ", not 1";
    }
    return text;
}

}  // namespace lookback
