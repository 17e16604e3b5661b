#include "generators/rapidcheck/arbitrary.hpp"

#include <rapidcheck/Random.h>

#include <algorithm>
#include <ostream>
#include <span>
#include <stdexcept>

#include "generators/family.hpp"
#include "solution/limits.hpp"
#include "solution/text_format.hpp"

namespace lookback {
namespace {

// Each class of shape is about as rare as it is dear, so that none takes most of the time.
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
    if (random.one_in(128)) {
        return random.one_in(2) ? up_to(limits::max_keys, 3) : up_to(6, limits::max_dimension);
    }
    return random.one_in(16) ? up_to(40, 24) : up_to(6, 6);
}

rc::Gen<Case> case_among(std::span<const Family> choices) {
    return [choices](rc::Random source, int size) {
        Random random(source.next());
        const Family& family = choices[random.below(choices.size())];
        const Shape wanted = any_shape(random, family);
        const auto within_size = [&](std::size_t value, std::size_t limit) {
            return std::min(value, 1 + limit * static_cast<std::size_t>(size) / rc::kNominalSize);
        };
        const Shape shape{within_size(wanted.keys, limits::max_keys),
                          within_size(wanted.dimension, limits::max_dimension)};
        const double sweep = random.unit();
        return shrinkable_case(family.make({random, shape, sweep}));
    };
}

}  // namespace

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
