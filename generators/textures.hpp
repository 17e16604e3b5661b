#pragma once

#include <cstddef>

#include "generators/random.hpp"
#include "solution/signature.hpp"

// Ways to fill one argument, knowing only its shape and range. Uniform entries test little: each
// texture puts its entries where some kind of mistake shows.
namespace lookback::textures {

// Below this, the epsilons that sound code adds before dividing would start to matter.
inline constexpr double usual_tiniest = 1e-6;

// One argument that is about to be filled.
struct Canvas {
    Random& random;
    std::size_t count;
    std::size_t width;  // of an innermost row
    Range range;
    bool whole;  // its entries are integers
    // From 0 up to 1. A texture turns it into what it varies, such as a scale or a sign. The cases
    // of a family each take one part of that range, so no seed leaves a part out.
    double sweep;
    std::size_t height = 1;          // how many innermost rows make a matrix
    double tiniest = usual_tiniest;  // the scale of the smallest entries, other than zero

    // How far entries can lie from zero, or from the end of the range that is nearest to zero.
    double reach() const;
    // The size of an ordinary entry: 1, unless the range is narrow.
    double unit() const;
    // Brings `value` into range: as it is, negated, or measured from the end nearest to zero.
    double placed(double value) const;
};

// Gives values that `placed` then brings into range.
using Texture = Numbers (*)(const Canvas&);

// These stay within a few units.
Numbers noise(const Canvas& canvas);
Numbers all_digits(const Canvas& canvas);
Numbers small_integers(const Canvas& canvas);
Numbers sorted_rows(const Canvas& canvas);
Numbers one_sign(const Canvas& canvas);
Numbers constant(const Canvas& canvas);
Numbers zeros(const Canvas& canvas);
Numbers sparse(const Canvas& canvas);
Numbers flat_row(const Canvas& canvas);
Numbers equal_rows(const Canvas& canvas);
Numbers ties(const Canvas& canvas);

// These go up to the limit.
Numbers large_scale(const Canvas& canvas);
Numbers offset(const Canvas& canvas);
Numbers far_offset(const Canvas& canvas);
Numbers row_offsets(const Canvas& canvas);
Numbers at_limits(const Canvas& canvas);
Numbers outlier(const Canvas& canvas);
Numbers lone_outlier(const Canvas& canvas);
Numbers outlier_row(const Canvas& canvas);
Numbers round_numbers(const Canvas& canvas);
Numbers whole_range(const Canvas& canvas);

// These hinge on small values or small differences.
Numbers tiny_scale(const Canvas& canvas);
Numbers tiniest_scale(const Canvas& canvas);
Numbers narrow_spread(const Canvas& canvas);
Numbers long_tail(const Canvas& canvas);
Numbers nearly_equal_rows(const Canvas& canvas);
Numbers mixed_scales(const Canvas& canvas);
Numbers every_scale(const Canvas& canvas);
Numbers cancelling(const Canvas& canvas);

// For an argument of indices: any at random, or else a pattern such as all first or all different.
Numbers any_indices(const Canvas& canvas);
Numbers patterned_indices(const Canvas& canvas);

}  // namespace lookback::textures
