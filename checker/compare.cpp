#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numeric>

#include "checker/check.hpp"

namespace lookback {
namespace {

double error_of(double expected, double got) {
    const double error = std::abs(expected - got);
    return std::isnan(error) ? HUGE_VAL : error;
}

// With a relative tolerance alone, nothing is allowed around zero, and 0 / 0 must not be NaN.
double scaled_error(const Tolerance& tolerance, double expected, double got) {
    const double error = error_of(expected, got);
    return error == 0 ? 0 : error / tolerance.around(expected);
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

std::string to_digits(double value, int digits) {
    std::array<char, 32> text{};
    return {text.data(), std::to_chars(text.data(), text.data() + text.size(), value,
                                       std::chars_format::general, digits)
                             .ptr};
}

std::string describe_count(const Signature& signature, std::size_t expected, std::size_t got) {
    return std::string(got < expected ? "too few" : "too many") + " numbers: expected " +
           std::to_string(expected) +
           (signature.entry_owner.empty() ? "" : ", one per " + signature.entry_owner) + ", got " +
           std::to_string(got);
}

std::string describe_error(const Tolerance& tolerance, double expected, double got) {
    const double error = error_of(expected, got);
    // Ten digits, or as many as it takes to show the difference.
    const int digits = error < 1e-8 * std::abs(expected) ? 17 : 10;
    const std::string start = "expected " + to_digits(expected, digits) + ", got ";
    if (std::isnan(got)) {
        return start + "NaN (not a number)";
    }
    if (std::isinf(got)) {
        return start + (got < 0 ? "-infinity" : "infinity");
    }
    // Three digits could make an error just past the tolerance read as the tolerance itself.
    const double allowed = tolerance.around(expected);
    return start + to_digits(got, digits) + ", off by " +
           to_digits(error, error < 1.01 * allowed ? 10 : 3) + " (" + to_digits(allowed, 3) +
           " is allowed)";
}

}  // namespace

double largest_error(std::span<const double> expected, std::span<const double> got) {
    return largest_of(expected, got, error_of);
}

double error_in_tolerances(const Tolerance& tolerance, std::span<const double> expected,
                           std::span<const double> got) {
    return largest_of(expected, got, [&](double right, double given) {
        return scaled_error(tolerance, right, given);
    });
}

bool all_finite(std::span<const double> numbers) {
    return std::ranges::all_of(numbers, [](double number) { return std::isfinite(number); });
}

bool accepts(const Tolerance& tolerance, std::span<const double> expected,
             std::span<const double> got) {
    return std::equal(expected.begin(), expected.end(), got.begin(), got.end(),
                      [&](double right, double given) { return tolerance.allows(right, given); });
}

bool answers_differ(const Tolerance& tolerance, std::span<const double> left,
                    std::span<const double> right) {
    return !std::equal(left.begin(), left.end(), right.begin(), right.end(),
                       [&](double one, double other) {
                           return std::isnan(one) == std::isnan(other) &&
                                  !(std::abs(one - other) > 2 * tolerance.around(one));
                       });
}

std::optional<std::string> compare(const Signature& signature, const Tolerance& tolerance,
                                   const Extents& extents, std::span<const double> expected,
                                   std::span<const double> got) {
    if (accepts(tolerance, expected, got)) {
        return std::nullopt;
    }
    if (expected.size() != got.size()) {
        return describe_count(signature, expected.size(), got.size());
    }
    const auto error_at = [&](std::size_t index) {
        return scaled_error(tolerance, expected[index], got[index]);
    };
    std::size_t wrong = 0;
    std::size_t worst = 0;
    for (std::size_t index = 0; index < got.size(); ++index) {
        wrong += tolerance.allows(expected[index], got[index]) ? 0 : 1;
        worst = error_at(index) > error_at(worst) ? index : worst;
    }
    const std::string& noun = signature.entry_noun;
    std::string text = (signature.entry_owner.empty() ? "result" + subscripts(extents, worst)
                                                      : noun + ' ' + std::to_string(worst + 1)) +
                       ": " + describe_error(tolerance, expected[worst], got[worst]);
    if (wrong > 1) {
        text += "; " + std::to_string(wrong) + " of " + std::to_string(got.size()) + ' ' + noun +
                "s are wrong";
    }
    const double sum = std::accumulate(got.begin(), got.end(), 0.0);
    if (signature.result_sum && std::isfinite(sum) &&
        std::abs(sum - *signature.result_sum) >
            tolerance.around(*signature.result_sum) * static_cast<double>(got.size())) {
        text += "; the " + noun + "s add up to " + to_digits(sum, 10) + ", not " +
                to_digits(*signature.result_sum, 10);
    }
    return text;
}

}  // namespace lookback
