#include "generators/suite.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "generators/attention/family.hpp"
#include "solution/reference.hpp"

namespace lookback {

const std::vector<Family>& families() {
    static const std::vector<Family> all = [] {
        std::vector<Family> joined;
        for (const auto list :
             {random_families, degenerate_families, large_magnitude_families, precision_families}) {
            std::ranges::move(list(), std::back_inserter(joined));
        }
        return joined;
    }();
    return all;
}

std::vector<Input> attention_examples() {
    return {to_input({{1, 0, 1, 0}, {2, 0, 2, 0, 0, 1, 0, 1, 1, 1, 1, 1}}),
            to_input({{0, 0}, {3, 1, -2, 5}}), to_input({{30, 40}, {30, 40, 40, 30}})};
}

std::vector<PlannedCase> plan_attention_tests() {
    std::vector<PlannedCase> plan;
    for (const Family& family : families()) {
        const std::size_t count = family.shapes.size();
        for (std::size_t index = 0; index < count; ++index) {
            const Shape shape = family.shapes[index];
            const std::string name = std::string(family.name) + '-' + std::to_string(index + 1);
            const auto make = [=, &family](std::string_view seed) {
                Random random(seed, name);
                return to_input(family.make({random, shape, random.in_part(index, count)}));
            };
            plan.push_back({family.group, name, std::string(family.purpose),
                            shape.keys * shape.dimension, make});
        }
    }
    return plan;
}

// The first skill that a case needs, from the hardest down.
std::string_view attention_group_of(CaseView input) {
    const double root = std::sqrt(static_cast<double>(input.query.size()));
    std::vector<double> scores;
    for (std::size_t index = 0; index < input.key_count(); ++index) {
        const std::span<const double> key = input.key(index);
        scores.push_back(std::inner_product(key.begin(), key.end(), input.query.begin(), 0.0) /
                         root);
    }
    std::ranges::sort(scores);
    if (std::max(-scores.front(), scores.back()) > modest_score) {
        return large_magnitude_group;
    }
    // A key this far behind has a weight below 1e-4, and a gap this small moves one by less.
    const auto barely_apart = [](double low, double high) {
        return low < high && high - low < 1e-4;
    };
    if (scores.back() - scores.front() > 9.2 || barely_apart(scores.front(), scores.back())) {
        return precision_group;
    }
    const bool tie = std::ranges::adjacent_find(scores) != scores.end();
    const bool zero_score = std::ranges::binary_search(scores, 0.0);
    const bool special_shape = input.key_count() == 1 || input.query.size() == 1 ||
                               input.key_count() == input.query.size();
    return tie || zero_score || special_shape ? degenerate_group : random_group;
}

Suite make_examples() {
    return make_suite("", 0);
}

Suite make_suite(std::string_view seed, std::size_t most_entries) {
    TestSet tests;
    for (Input& input : attention_examples()) {
        const std::string number = std::to_string(tests.size() + 1);
        tests.push_back({examples_group, "example-" + number, "an example", std::move(input)});
    }
    for (PlannedCase& planned : plan_attention_tests()) {
        if (planned.bulk <= most_entries) {
            tests.push_back({planned.group, planned.name, planned.purpose, planned.make(seed)});
        }
    }
    put_in_order(tests);
    Suite suite;
    for (SolvedCase& test : tests) {
        Weights expected = weights_of(test.input);
        suite.push_back({test.group, std::move(test.name), std::move(test.purpose),
                         to_case(std::move(test.input)), std::move(expected)});
    }
    return suite;
}

}  // namespace lookback
