#include <algorithm>
#include <cmath>
#include <limits>

#include "generators/attention/building.hpp"
#include "generators/attention/family.hpp"
#include "solution/limits.hpp"

namespace lookback {
namespace {

// A plain case in which no entry is zero, so that each one counts.
Case dense(Draw draw) {
    const auto entry = [&] {
        const auto size = static_cast<double>(draw.random.between(50, 200)) / 100;
        return size * draw.random.sign();
    };
    return filled_case(draw.shape, entry, entry);
}

Case one_key(Draw draw) {
    return dense({draw.random, {1, draw.shape.dimension}, draw.sweep});
}

Case one_dimension(Draw draw) {
    return dense({draw.random, {draw.shape.keys, 1}, draw.sweep});
}

Case square(Draw draw) {
    const std::size_t side = std::min(draw.shape.keys, draw.shape.dimension);
    return dense({draw.random, at_least({side, side}, {2, 2}), draw.sweep});
}

Case zero_query(Draw draw) {
    return filled_case(
        draw.shape, [] { return 0.0; }, [&] { return draw.random.whole(1000); });
}

// One key, about half of them, all of them, or the query too.
Case zero_keys(Draw draw) {
    draw.shape = at_least(draw.shape, {2, 1});
    Case input = dense(draw);
    const std::size_t part = draw.part(4);
    const std::size_t chosen = draw.random.below(input.key_count());
    for (std::size_t index = 0; index < input.key_count(); ++index) {
        if (index == chosen || part >= 2 || (part == 1 && draw.random.one_in(2))) {
            std::ranges::fill(key_to_change(input, index), 0.0);
        }
    }
    if (part == 3) {
        std::ranges::fill(input.query, 0.0);
    }
    return input;
}

// Keys repeat a few others, or all repeat one, or repeat the query.
Case duplicates(Draw draw) {
    draw.shape = at_least(draw.shape, {3, 1});
    Case input = dense(draw);
    const std::size_t part = draw.part(3);
    const std::size_t originals = part == 1 ? 1 : (input.key_count() + 1) / 2;
    if (part == 2) {
        for (double& entry : input.query) {
            entry /= 2;
        }
        std::ranges::copy(input.query, input.keys.begin());
    }
    for (std::size_t index = originals; index < input.key_count(); ++index) {
        std::ranges::copy(input.key(draw.random.below(originals)),
                          key_to_change(input, index).begin());
    }
    return input;
}

// Different keys share the top score exactly, and the last key is below them.
Case ties(Draw draw) {
    const Shape shape = at_least(draw.shape, {3, 2});
    Case input = filled_case(
        shape, [&] { return draw.random.sign(); }, [&] { return draw.random.whole(3); });
    const double top = draw.random.whole(4);
    for (std::size_t index = 0; index < shape.keys; ++index) {
        const std::span<double> key = key_to_change(input, index);
        const bool leads = index < 2 || (index + 1 < shape.keys && draw.random.one_in(2));
        double missing = leads ? top : top - draw.random.one_of({1, 2, 3});
        for (std::size_t column = 1; column < shape.dimension; ++column) {
            missing -= input.query[column] * key[column];
        }
        key[0] = missing * input.query[0];
    }
    return input;
}

// Makes each pair of columns add exactly nothing to the key's dot product.
void cancel_in_pairs(std::span<const double> query, std::span<double> key, Random& random) {
    for (std::size_t column = 0; column + 1 < key.size(); column += 2) {
        const double sign = random.sign();
        key[column] = sign * query[column + 1];
        key[column + 1] = -sign * query[column];
    }
}

// Every key, or every other one, is at right angles to the query.
Case orthogonal(Draw draw) {
    draw.shape = at_least({draw.shape.keys, draw.shape.dimension / 2 * 2}, {2, 2});
    Case input = dense(draw);
    for (std::size_t index = 0; index < input.key_count(); index += 1 + draw.part(2)) {
        cancel_in_pairs(input.query, key_to_change(input, index), draw.random);
    }
    return input;
}

// Products of up to a million cancel, and the last column decides the scores.
Case cancelling(Draw draw) {
    const Shape shape = at_least({draw.shape.keys, (draw.shape.dimension - 1) | 1}, {2, 3});
    Case input = filled_case(
        shape, [&] { return draw.random.whole(1000); }, [&] { return draw.random.whole(4); });
    input.query.back() = draw.random.sign();
    for (std::size_t index = 0; index < shape.keys; ++index) {
        cancel_in_pairs(input.query, key_to_change(input, index), draw.random);
    }
    return input;
}

// Queries that a careless test takes for zero: the entries add up to zero, or none is positive,
// or none is negative.
Case false_zero(Draw draw) {
    draw.shape = at_least(draw.shape, {2, 2});
    Case input = dense(draw);
    const std::size_t part = draw.part(3);
    for (std::size_t column = 0; column < input.dimension(); ++column) {
        double& entry = input.query[column];
        const double balancing = column % 2 == 1 ? -input.query[column - 1] : entry;
        entry = part == 0 ? balancing : std::abs(entry) * (part == 1 ? -1 : 1);
    }
    if (part > 0 || input.dimension() % 2 == 1) {
        input.query.back() = 0;
    }
    return input;
}

Case zero_on_top(Draw draw) {
    return led_by_zero(draw, 4);
}

// Puts odd values in the first entry of the query, and in a third of all other entries.
Case sprinkled(Draw draw, std::initializer_list<double> odd_values) {
    draw.shape = at_least(draw.shape, {2, 2});
    Case input = dense(draw);
    const auto sprinkle = [&](double& entry) {
        entry = draw.random.one_in(3) ? draw.random.one_of(odd_values) : entry;
    };
    std::for_each(input.query.begin() + 2, input.query.end(), sprinkle);
    std::for_each(input.keys.begin(), input.keys.end(), sprinkle);
    input.query.front() = *odd_values.begin();
    return input;
}

Case signed_zeros(Draw draw) {
    return sprinkled(draw, {-0.0, 0.0});
}

Case subnormals(Draw draw) {
    constexpr double least = std::numeric_limits<double>::denorm_min();
    return sprinkled(draw, {least, -least, 1e-310, -3e-320, 1e-300, -1e-160});
}

}  // namespace

std::vector<Family> degenerate_families() {
    constexpr std::string_view group = "degenerate";
    constexpr std::size_t keys = limits::max_keys;
    constexpr std::size_t dimension = limits::max_dimension;
    return {
        {group, "one-key", "a single key", one_key, {{1, 1}, {1, 5}, {1, dimension}}},
        {group, "one-dimension", "a single dimension", one_dimension, {{2, 1}, {7, 1}}},
        {group, "zero-query", "a query of zeros", zero_query, {{3, 2}, {978, 2}}},
        {group, "zero-keys", "keys of zeros", zero_keys, {{3, 2}, {8, 3}, {4, 3}, {3, 4}}},
        {group,
         "false-zero",
         "a query whose sum, largest or smallest entry is zero",
         false_zero,
         {{3, 4}, {4, 3}, {3, 3}}},
        {group, "zero-on-top", "a top score of exactly zero", zero_on_top, {{4, 2}}},
        {group, "duplicates", "repeated keys", duplicates, {{7, 3}, {6, 2}, {5, 4}}},
        {group, "ties", "different keys with equal scores", ties, {{3, 2}, {11, 5}}},
        {group, "orthogonal", "keys at right angles to the query", orthogonal, {{3, 4}, {5, 6}}},
        {group, "cancelling", "large products that cancel", cancelling, {{4, 3}, {6, 33}}},
        {group, "square", "as many keys as dimensions", square, {{2, 2}, {3, 3}, {32, 32}}},
        {group,
         "sizes",
         "odd sizes, and sizes at or next to a boundary",
         dense,
         {{17, 15},
          {33, 17},
          {65, 31},
          {129, 7},
          {257, 5},
          {513, 3},
          {keys - 1, 2},
          {9, 65},
          {5, 129},
          {3, dimension - 1},
          {2, dimension}}},
        {group, "signed-zeros", "zero and negative zero among the entries", signed_zeros, {{6, 7}}},
        {group, "subnormals", "the smallest numbers that a double holds", subnormals, {{5, 6}}},
    };
}

}  // namespace lookback
