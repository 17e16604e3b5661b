#include "generators/rapidcheck/arbitrary.hpp"

#include <rapidcheck/Random.h>
#include <rapidcheck/shrinkable/Transform.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ostream>
#include <span>
#include <stdexcept>

#include "generators/attention/family.hpp"
#include "generators/tile_sizings.hpp"
#include "solution/limits.hpp"
#include "solution/text_format.hpp"

namespace lookback {
namespace {

// Costlier shapes are drawn less often, so that no kind takes most of the time.
Shape any_shape(Random& random, const Family& family) {
    const auto up_to = [&](std::size_t keys, std::size_t dimension) {
        return Shape{random.between(1, keys), random.between(1, dimension)};
    };
    if (random.one_in(4096)) {
        return up_to(limits::max_keys, limits::max_dimension);
    }
    if (random.one_in(256)) {
        return family.shapes[random.below(family.shapes.size())];
    }
    if (random.one_in(16)) {
        const std::size_t few = random.between(1, 3);
        return random.one_in(2) ? Shape{any_length(limits::max_keys, random), few}
                                : Shape{few + 1, any_length(limits::max_dimension, random)};
    }
    return random.one_in(16) ? up_to(40, 24) : up_to(6, 6);
}

Case draw_among(std::span<const Family> choices, std::uint64_t seed, int size) {
    Random random(seed);
    const Family& family = choices[random.below(choices.size())];
    const Shape wanted = any_shape(random, family);
    const auto within_size = [&](std::size_t value, std::size_t limit) {
        return std::min(value, 1 + limit * static_cast<std::size_t>(size) / rc::kNominalSize);
    };
    const Shape shape{within_size(wanted.keys, limits::max_keys),
                      within_size(wanted.dimension, limits::max_dimension)};
    const double sweep = random.unit();
    return family.make({random, shape, sweep});
}

rc::Gen<Case> case_among(std::span<const Family> choices) {
    return [choices](rc::Random source, int size) {
        return shrinkable_case(draw_among(choices, source.next(), size));
    };
}

}  // namespace

void flatten_keys(const Input& whole, Edits& edits) {
    const CaseView input = whole;
    std::vector<double> dots;
    double largest = 0;
    for (std::size_t key = 0; key < input.key_count(); ++key) {
        dots.push_back(std::inner_product(input.query.begin(), input.query.end(),
                                          input.key(key).begin(), 0.0));
        largest = std::max(largest, std::abs(dots.back()));
    }
    for (std::size_t dimension = 1; dimension <= 2 && dimension < input.query.size(); ++dimension) {
        const double ratio =
            std::sqrt(static_cast<double>(dimension) / static_cast<double>(input.query.size()));
        const double factor = largest * ratio <= limits::max_entry ? 1 : limits::max_entry;
        edits.emplace_back([=](Input& edited) {
            Case shrunk{std::vector<double>(dimension),
                        std::vector<double>(dots.size() * dimension)};
            shrunk.query[0] = factor;
            for (std::size_t key = 0; key < dots.size(); ++key) {
                shrunk.keys[key * dimension] =
                    std::clamp(dots[key] * ratio / factor, -limits::max_entry, limits::max_entry);
            }
            edited = to_input(std::move(shrunk));
        });
    }
}

rc::Shrinkable<Case> shrinkable_case(Case input) {
    return rc::shrinkable::map(
        shrinkable_input(attention_signature(), to_input(std::move(input)), flatten_keys), to_case);
}

Case draw_case(std::uint64_t seed) {
    return draw_among(families(), seed, rc::kNominalSize);
}

rc::Gen<Case> any_case() {
    return case_among(families());
}

rc::Gen<Case> case_of_family(std::string_view name) {
    const auto found = std::ranges::find(families(), name, &Family::name);
    if (found == families().end()) {
        throw std::out_of_range("no family is called " + std::string(name));
    }
    return case_among({found, 1});
}

void showValue(const Case& input, std::ostream& stream) {
    stream << format_case(input);
}

}  // namespace lookback
