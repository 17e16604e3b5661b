#include "generators/attention/building.hpp"

#include <cmath>

#include "solution/limits.hpp"

namespace lookback {
namespace {

// Entries stop short of the limit, which leaves room to correct them.
constexpr double roomy_entry = limits::max_entry - 0.25;

// Short numbers keep the text of a case small, and quick for a submission to read.
double to_thousandths(double value) {
    constexpr double rounder = 0x1.8p52;
    return ((value * 1000 + rounder) - rounder) / 1000;
}

double plain_dot(std::span<const double> left, std::span<const double> right) {
    double sum = 0;
    for (std::size_t index = 0; index < left.size(); ++index) {
        sum += left[index] * right[index];
    }
    return sum;
}

double reach_in(std::size_t dimension) {
    return roomy_entry * roomy_entry * std::sqrt(static_cast<double>(dimension));
}

// Entries large enough that legal keys can make each product `product` on average.
std::vector<double> query_for(Random& random, std::size_t dimension, double product) {
    const double high = std::min(limits::max_entry, 1.5 * std::sqrt(product));
    const double low = (product / roomy_entry + high) / 2;
    std::vector<double> query(dimension);
    for (double& entry : query) {
        entry = to_thousandths(random.real(low, high));
        entry *= random.sign();
    }
    return query;
}

}  // namespace

Case plain_case(Random& random, Shape shape) {
    const auto entry = [&] { return random.whole(200) / 100; };
    return filled_case(shape, entry, entry);
}

double score_reach() {
    return reach_in(limits::max_dimension);
}

Case case_with_scores(Random& random, std::span<const double> scores, std::size_t dimension) {
    double largest = 1;
    for (const double score : scores) {
        largest = std::max(largest, std::abs(score));
    }
    while (dimension < limits::max_dimension && reach_in(dimension) < largest) {
        ++dimension;
    }
    const double root = std::sqrt(static_cast<double>(dimension));
    Case input{query_for(random, dimension, largest / root),
               std::vector<double>(scores.size() * dimension)};
    const std::vector<double>& query = input.query;
    double mass = 0;
    for (const double entry : query) {
        mass += std::abs(entry);
    }

    // A key starts as noise, and moves along the query's signs until it has its score. That takes
    // an entry to at most `pull` plus twice the noise.
    const double pull = largest * root / mass;
    const double noise = std::clamp((roomy_entry - pull) / 2, 0.0, std::max(pull, 1.0));
    for (std::size_t index = 0; index < scores.size(); ++index) {
        const std::span<double> key = key_to_change(input, index);
        const double dot = scores[index] * root;
        std::generate(key.begin(), key.end(), [&] { return random.within(noise); });
        const double step = (dot - plain_dot(query, key)) / mass;
        for (std::size_t column = 0; column < dimension; ++column) {
            key[column] = to_thousandths(key[column] + std::copysign(1.0, query[column]) * step);
        }
        // One entry keeps all its digits, and makes up for the rounding of the others.
        const std::size_t exact = random.below(dimension);
        key[exact] = std::clamp(key[exact] + (dot - plain_dot(query, key)) / query[exact],
                                -limits::max_entry, limits::max_entry);
    }
    return input;
}

std::vector<double> scores_below(Random& random, std::size_t count, double top, double spread) {
    std::vector<double> scores(count);
    std::generate(scores.begin(), scores.end(), [&] { return top - random.real(0, spread); });
    scores[random.below(count)] = top;
    return scores;
}

Case led_by_zero(Draw draw, double depth) {
    const Shape shape = at_least(draw.shape, {2, 1});
    Case input = case_with_scores(draw.random,
                                  scores_below(draw.random, shape.keys, -depth / 4, depth * 3 / 4),
                                  shape.dimension);
    std::ranges::fill(key_to_change(input, draw.random.below(shape.keys - 1)), 0.0);
    return input;
}

}  // namespace lookback
