#include "generators/suite.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <tuple>
#include <utility>

#include "generators/family.hpp"
#include "solution/reference.hpp"

namespace lookback {
namespace {

void add_case(Suite& suite, std::string_view group, std::string name, std::string_view purpose,
              Case input) {
    Weights expected = attentionWeights(input);
    suite.push_back({group, std::move(name), purpose, std::move(input), std::move(expected)});
}

void put_in_order(Suite& suite) {
    std::ranges::stable_sort(suite, {}, [](const TestCase& test) {
        const auto group = std::ranges::find(groups, test.group, &Group::name) - groups.begin();
        return std::pair(group, test.group == examples_group ? 0 : test.input.keys.size());
    });
}

// The first skill that a case needs, from the hardest down.
std::string_view group_for(const Case& input) {
    const double root = std::sqrt(static_cast<double>(input.dimension()));
    std::vector<double> scores;
    for (std::size_t index = 0; index < input.key_count(); ++index) {
        const std::span<const double> key = input.key(index);
        scores.push_back(std::inner_product(key.begin(), key.end(), input.query.begin(), 0.0) /
                         root);
    }
    std::ranges::sort(scores);
    if (std::max(-scores.front(), scores.back()) > modest_score) {
        return "large-magnitude";
    }
    // A key this far behind has a weight below 1e-4, and a gap this small moves one by less.
    const auto barely_apart = [](double low, double high) {
        return low < high && high - low < 1e-4;
    };
    if (scores.back() - scores.front() > 9.2 || barely_apart(scores.front(), scores.back())) {
        return "precision";
    }
    const bool tie = std::ranges::adjacent_find(scores) != scores.end();
    const bool zero_score = std::ranges::binary_search(scores, 0.0);
    const bool special_shape =
        input.key_count() == 1 || input.dimension() == 1 || input.key_count() == input.dimension();
    return tie || zero_score || special_shape ? "degenerate" : "random";
}

}  // namespace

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

Suite make_examples() {
    Suite suite;
    add_case(suite, examples_group, "example-1", "the first example",
             {{1, 0, 1, 0}, {2, 0, 2, 0, 0, 1, 0, 1, 1, 1, 1, 1}});
    add_case(suite, examples_group, "example-2", "the second example", {{0, 0}, {3, 1, -2, 5}});
    add_case(suite, examples_group, "example-3", "the third example", {{30, 40}, {30, 40, 40, 30}});
    return suite;
}

Suite make_suite(std::string_view seed, std::size_t most_entries) {
    Suite suite = make_examples();
    for (const Family& family : families()) {
        const std::size_t count = family.shapes.size();
        for (std::size_t index = 0; index < count; ++index) {
            const Shape shape = family.shapes[index];
            if (shape.keys * shape.dimension > most_entries) {
                continue;
            }
            std::string name = std::string(family.name) + '-' + std::to_string(index + 1);
            Random random(seed, name);
            const double sweep = (static_cast<double>(index) + random.real(0.001, 0.999)) /
                                 static_cast<double>(count);
            add_case(suite, family.group, std::move(name), family.purpose,
                     family.make({random, shape, sweep}));
        }
    }
    put_in_order(suite);
    return suite;
}

void add_saved_cases(Suite& suite, std::span<const Case> cases) {
    std::vector<Case> sorted(cases.begin(), cases.end());
    std::ranges::sort(sorted, {},
                      [](const Case& input) { return std::tie(input.query, input.keys); });
    std::size_t added = 0;
    for (Case& input : sorted) {
        if (std::ranges::find(suite, input, &TestCase::input) == suite.end()) {
            const std::string_view group = group_for(input);
            add_case(suite, group, "saved-" + std::to_string(++added),
                     "a case added by the teacher", std::move(input));
        }
    }
    put_in_order(suite);
}

}  // namespace lookback
