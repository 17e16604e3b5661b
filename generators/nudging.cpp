#include "generators/nudging.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>

namespace lookback {
namespace {

constexpr double least_step_of_zero = 24 * DBL_EPSILON;

double float_within(double value, Range range) {
    const auto nearest = static_cast<float>(std::clamp<double>(value, -FLT_MAX, FLT_MAX));
    return nearest > range.high  ? std::nextafter(nearest, -HUGE_VALF)
           : nearest < range.low ? std::nextafter(nearest, HUGE_VALF)
                                 : nearest;
}

// Calls `change` with each real argument's index, range and entries.
void for_each_real(const Signature& signature, Input& input, auto change) {
    for (std::size_t index = 0; index < input.arguments.size(); ++index) {
        const Argument& argument = signature.arguments[index];
        if (argument.type == NumberType::real) {
            change(index, range_of(argument, input), input.arguments[index]);
        }
    }
}

}  // namespace

Input at_precision(const Signature& signature, Precision precision, Input input) {
    if (precision == Precision::single_precision) {
        for_each_real(signature, input, [](std::size_t, Range range, Numbers& entries) {
            for (double& entry : entries) {
                entry = range.holds(entry) ? float_within(entry, range) : static_cast<float>(entry);
            }
        });
    }
    return input;
}

double last_places(Precision precision) {
    // A unit in the last place is from a half to the whole of epsilon, as a share of the number.
    return 4 * 0.75 * (precision == Precision::single_precision ? FLT_EPSILON : DBL_EPSILON);
}

// Here and below, an entry outside the range is one of the argument's `also` values. Those are
// marks rather than measurements, so they stay.
std::array<Input, 2> nudged_both_ways(const Signature& signature, const Input& input, double share,
                                      Random& random) {
    std::array copies{input, input};
    for_each_real(signature, copies[0], [&](std::size_t index, Range range, Numbers& entries) {
        double largest = 0;
        for (const double entry : entries) {
            largest = range.holds(entry) ? std::max(largest, std::abs(entry)) : largest;
        }
        // However small the other entries are, a zero must move enough for exp(x) to leave 1.
        const double step_of_zero =
            std::max(share * (largest > 0 ? largest : 1),
                     least_step_of_zero * std::min(1.0, range.high - range.low));
        for (std::size_t place = 0; place < entries.size(); ++place) {
            const double entry = entries[place];
            const double step = entry == 0 ? step_of_zero : share * std::abs(entry);
            if (range.holds(entry) && range.low + step <= range.high - step) {
                // An entry at an end of its range first steps inward, to have room both ways.
                const double middle = std::clamp(entry, range.low + step, range.high - step);
                const double move = random.within(step);
                entries[place] = middle + move;
                copies[1].arguments[index][place] = middle - move;
            }
        }
    });
    return copies;
}

Input jittered(const Signature& signature, Input input, Random& random) {
    const double share = last_places(Precision::double_precision);
    for_each_real(signature, input, [&](std::size_t, Range range, Numbers& entries) {
        for (double& entry : entries) {
            const double moved = entry + entry * random.within(share);
            entry = range.holds(entry) && range.holds(moved) ? moved : entry;
        }
    });
    return input;
}

Input scaled_reals(const Signature& signature, Input input, double factor) {
    for_each_real(signature, input, [&](std::size_t, Range range, Numbers& entries) {
        for (double& entry : entries) {
            entry = range.holds(entry) ? std::clamp(entry * factor, range.low, range.high) : entry;
        }
    });
    return input;
}

}  // namespace lookback
