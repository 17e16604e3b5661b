#include "solution/signature.hpp"

#include <algorithm>
#include <cctype>
#include <limits>

namespace lookback {

Extents Input::extents(const std::vector<Axis>& axes) const {
    Extents lengths(axes.size());
    std::transform(axes.begin(), axes.end(), lengths.begin(),
                   [&](const Axis& axis) { return length(axis); });
    return lengths;
}

std::size_t Input::count(const std::vector<Axis>& axes) const {
    std::size_t product = 1;
    for (const Axis& axis : axes) {
        product *= length(axis);
    }
    return product;
}

std::size_t Input::entries() const {
    std::size_t total = 0;
    for (const Numbers& argument : arguments) {
        total += argument.size();
    }
    return total;
}

std::size_t Input::bulk() const {
    std::size_t largest = 0;
    for (const Numbers& argument : arguments) {
        largest = std::max(largest, argument.size());
    }
    return largest;
}

Range range_of(const Argument& argument, const Input& input) {
    if (argument.size) {
        const auto only = static_cast<double>(input.sizes[*argument.size]);
        return {only, only};
    }
    return argument.type == NumberType::index
               ? Range{0, static_cast<double>(input.length(argument.of)) - 1}
               : Range{argument.low, argument.high};
}

std::string subscripts(const Extents& extents, std::size_t place) {
    std::string text;
    for (auto length = extents.rbegin(); length != extents.rend(); place /= *length++) {
        text.insert(0, '[' + std::to_string(place % *length) + ']');
    }
    return text;
}

bool Tolerance::allows(double expected, double got) const {
    // As doubles, 0.500001 - 0.5 is a little over 1e-6. The slack covers that rounding.
    const double allowed = around(expected);
    const double slack =
        4 * std::numeric_limits<double>::epsilon() * (std::abs(expected) + allowed);
    return std::abs(expected - got) <= allowed + slack;
}

std::string snake_case(const std::string& name) {
    std::string snake;
    unsigned char previous = '_';
    for (const unsigned char letter : name) {
        if (std::isupper(letter) != 0 && previous != '_' && std::isupper(previous) == 0) {
            snake += '_';
        }
        snake += static_cast<char>(std::tolower(letter));
        previous = letter;
    }
    return snake;
}

std::string camel_case(const std::string& name) {
    std::string camel;
    bool starts_word = false;
    for (const unsigned char letter : snake_case(name)) {
        if (letter != '_') {
            camel += static_cast<char>(starts_word ? std::toupper(letter) : letter);
        }
        starts_word = letter == '_' && !camel.empty();
    }
    return camel;
}

}  // namespace lookback
