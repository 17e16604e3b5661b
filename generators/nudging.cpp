#include "generators/nudging.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>

namespace lookback {
namespace {

constexpr double nudge_in_last_places = 4;

double float_within(double value, Range range) {
    const auto nearest = static_cast<float>(std::clamp<double>(value, -FLT_MAX, FLT_MAX));
    return nearest > range.high  ? std::nextafter(nearest, -HUGE_VALF)
           : nearest < range.low ? std::nextafter(nearest, HUGE_VALF)
                                 : nearest;
}

template <typename Change>
Input with_reals_changed(const Signature& signature, Precision precision, Input input,
                         Change change) {
    for (std::size_t index = 0; index < input.arguments.size(); ++index) {
        const Argument& argument = signature.arguments[index];
        if (argument.type != NumberType::real) {
            continue;
        }
        const Range range = range_of(argument, input);
        for (double& entry : input.arguments[index]) {
            entry = std::clamp(change(entry), range.low, range.high);
            entry = precision == Precision::single_precision ? float_within(entry, range) : entry;
        }
    }
    return input;
}

double relative_nudge(Precision precision) {
    // A unit in the last place is from a half to the whole of epsilon, as a share of the number.
    return nudge_in_last_places * 0.75 *
           (precision == Precision::single_precision ? FLT_EPSILON : DBL_EPSILON);
}

}  // namespace

Input at_precision(const Signature& signature, Precision precision, Input input) {
    if (precision == Precision::double_precision) {
        return input;
    }
    return with_reals_changed(signature, precision, std::move(input),
                              [](double entry) { return entry; });
}

Input nudged(const Signature& signature, Precision precision, Input input, Random& random) {
    const double step = relative_nudge(precision);
    return with_reals_changed(signature, precision, std::move(input),
                              [&](double entry) { return entry + entry * step * random.sign(); });
}

Input nudged_together(const Signature& signature, Precision precision, Input input) {
    const double step = relative_nudge(precision);
    return with_reals_changed(signature, precision, std::move(input),
                              [&](double entry) { return entry - entry * step; });
}

Input scaled_reals(const Signature& signature, Input input, double factor) {
    return with_reals_changed(signature, Precision::double_precision, std::move(input),
                              [&](double entry) { return entry * factor; });
}

}  // namespace lookback
