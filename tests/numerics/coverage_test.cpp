// What the suites and `fuzz` really draw. Each case is described by short facts, such as "n is 64"
// or "x is all at its low end", and a test lists the facts that no case had.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <bit>
#include <cmath>
#include <set>

#include "generators/rapidcheck/arbitrary.hpp"
#include "generators/signature_families.hpp"
#include "generators/sizing.hpp"
#include "generators/suite.hpp"
#include "generators/texture_families.hpp"
#include "generators/tile_sizings.hpp"
#include "tests/numerics/homework_signatures.hpp"

namespace lookback::testing {
namespace {

constexpr std::string_view one_vector = R"(function = "softmax"
sizes = [{ name = "n", range = [1, 1000] }]
arguments = [{ name = "x", shape = ["n"], range = [-100000, 100000] }])";

constexpr std::string_view rows_and_labels = R"(function = "loss"
sizes = [{ name = "n", range = [1, 64] }, { name = "c", range = [2, 300] }]
arguments = [{ name = "x", shape = ["n", "c"], range = [-10000, 10000] },
             { name = "weight", shape = ["c"], range = [0, 100] },
             { name = "y", shape = ["n"], type = "index", of = "c" }])";

class Coverage {
public:
    explicit Coverage(Signature signature) : signature_(std::move(signature)) {}

    void add_suite(const std::vector<PlannedCase>& plan, std::string_view seed) {
        for (const PlannedCase& planned : plan) {
            add(planned.make(seed));
        }
    }

    void add(const Input& input) {
        add_sizes(input);
        std::vector<std::string> scales;
        for (std::size_t index = 0; index < input.arguments.size(); ++index) {
            const Argument& argument = signature_.arguments[index];
            const Numbers& entries = input.arguments[index];
            const std::size_t width =
                argument.axes.empty() ? 1 : input.length(argument.axes.back());
            if (argument.type == NumberType::real) {
                add_reals(argument, entries);
                scales.push_back(fmt::format("{} {}", argument.name, scale_of(argument, entries)));
            }
            add_patterns(argument, entries, range_of(argument, input), width);
        }
        for (const std::string& one : scales) {
            for (const std::string& other : scales) {
                seen_.insert(fmt::format("{} with {}", one, other));
            }
        }
    }

    template <typename... Values>
    void want(fmt::format_string<Values...> fact, Values&&... values) {
        const std::string text = fmt::format(fact, std::forward<Values>(values)...);
        if (!seen_.contains(text)) {
            missing_.push_back(text);
        }
    }

    void want_each_length() {
        for (const std::size_t place : drawn_sizes(signature_)) {
            const Size& size = signature_.sizes[place];
            want("{} is {}", size.name, size.least);
            want("{} is {}", size.name, size.most);
            for (std::size_t power = 2; power <= size.most; power *= 2) {
                for (std::size_t length = power - 1; length <= power + 1; ++length) {
                    want("{} is {}", size.name, std::clamp(length, size.least, size.most));
                }
                if (power >= 4 && power + 2 < size.most) {
                    want("{} is well past {}", size.name, power);
                }
            }
        }
    }

    void want_each_extreme() {
        for (const std::size_t index : textured_arguments(signature_)) {
            const Argument& argument = signature_.arguments[index];
            for (const std::string_view fact : {"all at its low end", "all at its high end"}) {
                want("{} is {}", argument.name, fact);
            }
            for (const std::string_view scale : {"zero", "tiny", "ordinary"}) {
                want("{0} {1} with {0} {1}", argument.name, scale);
            }
            for (int decade = -6; !argument.axes.empty() && std::pow(10, decade) < argument.high;
                 ++decade) {
                want("{} has +1e{}", argument.name, decade);
                want("{} has {}1e{}", argument.name, argument.low < 0 ? '-' : '+', decade);
            }
        }
    }

    const std::vector<std::string>& missing() const { return missing_; }

private:
    static std::string_view scale_of(const Argument& argument, const Numbers& entries) {
        double largest = 0;
        for (const double entry : entries) {
            largest = std::max(largest, std::abs(entry));
        }
        return largest == 0                  ? "zero"
               : largest < 1e-4              ? "tiny"
               : largest <= 2                ? "ordinary"
               : largest > argument.high / 4 ? "large"
                                             : "middling";
    }

    void add_sizes(const Input& input) {
        for (std::size_t place = 0; place < input.sizes.size(); ++place) {
            const std::string& name = signature_.sizes[place].name;
            const std::size_t length = input.sizes[place];
            const std::size_t power = std::bit_floor(length);
            seen_.insert(fmt::format("{} is {}", name, length));
            if (length >= power + 2 && length + 2 <= 2 * power) {
                seen_.insert(fmt::format("{} is well past {}", name, power));
            }
            for (std::size_t other = 0; other < place; ++other) {
                const std::size_t beside = input.sizes[other];
                const bool is_middling = length < signature_.sizes[place].most &&
                                         beside < signature_.sizes[other].most &&
                                         std::min(length, beside) >= 16;
                const std::string_view kind = !is_middling ? (length < beside   ? "fall"
                                                              : length > beside ? "rise"
                                                                                : "are equal")
                                              : length % 16 == 0 && beside % 16 == 0
                                                  ? "are whole tiles"
                                              : length % 16 != 0 && beside % 16 != 0 ? "have tails"
                                                                                     : "";
                seen_.insert(fmt::format("{} and {} {}", signature_.sizes[other].name, name, kind));
            }
        }
    }

    void add_reals(const Argument& argument, const Numbers& entries) {
        std::set<std::pair<bool, int>> decades;
        std::vector<std::size_t> large;
        for (std::size_t place = 0; place < entries.size(); ++place) {
            if (const double entry = entries[place]; entry != 0 && std::isfinite(entry)) {
                decades.emplace(entry < 0, std::floor(std::log10(std::abs(entry))));
            }
            if (std::abs(entries[place]) > 50) {
                large.push_back(place);
            }
        }
        for (const auto& [is_negative, decade] : decades) {
            seen_.insert(
                fmt::format("{} has {}1e{}", argument.name, is_negative ? '-' : '+', decade));
        }
        if (large.size() == 1 && entries.size() > 2) {
            const std::size_t place = large.front();
            seen_.insert(fmt::format("{} has a {} outlier {}{}", argument.name,
                                     entries[place] < 0 ? "low" : "high",
                                     place == 0                    ? "first"
                                     : place + 1 == entries.size() ? "last"
                                                                   : "inside",
                                     entries.size() > 128 ? " among many" : ""));
        }
    }

    void add_patterns(const Argument& argument, const Numbers& entries, Range range,
                      std::size_t width) {
        const auto note = [&](bool holds, std::string_view fact) {
            if (holds) {
                seen_.insert(fmt::format("{} is {}", argument.name, fact));
            }
        };
        const auto [lowest, highest] = std::ranges::minmax(entries);
        note(highest == range.low, "all at its low end");
        note(lowest == range.high, "all at its high end");
        note(entries.size() == 1 && argument.type != NumberType::real, fmt::to_string(lowest));
        // A mark is a true boolean or an `also` value.
        std::string marks;
        for (const double entry :
             std::span(entries).first(std::min<std::size_t>(entries.size(), 100))) {
            marks += (argument.also.empty() ? entry == 1 : !range.holds(entry)) ? 'x' : '.';
        }
        if (width < 3 || (argument.also.empty() && argument.type != NumberType::boolean)) {
            return;
        }
        for (const char mark : {'x', '.'}) {
            const char other = mark == 'x' ? '.' : 'x';
            bool is_triangle = marks.size() == width * width;
            bool has_full_row = false;
            for (std::size_t place = 0; place < marks.size(); ++place) {
                is_triangle &= (marks[place] == mark) == (place % width > place / width);
                has_full_row |=
                    place % width == 0 && marks.substr(place, width) == std::string(width, mark);
            }
            note(is_triangle, fmt::format("{} above the diagonal", mark));
            note(marks.find(other) == marks.npos, fmt::format("{} everywhere", mark));
            note(has_full_row && marks.find(other) != marks.npos,
                 fmt::format("{} in a whole row", mark));
            note(marks.find(other) >= 32 && marks.find(other) < width,
                 fmt::format("{} in a whole tile", mark));
        }
        for (const double value : argument.also) {
            note(std::ranges::count(entries, value) > 0, fmt::format("partly {}", value));
        }
    }

    Signature signature_;
    std::set<std::string> seen_;
    std::vector<std::string> missing_;
};

// Each seed's suite must have them all.
void expect_in_suites(std::string_view manifest, const std::function<void(Coverage&)>& want) {
    const Signature signature = signature_of(manifest);
    for (const std::string_view seed : {"a", "b", "c"}) {
        Coverage coverage(signature);
        coverage.add_suite(plan_from_signature(signature), seed);
        coverage.want_each_length();
        coverage.want_each_extreme();
        want(coverage);
        EXPECT_THAT(coverage.missing(), ::testing::IsEmpty()) << signature.function << ' ' << seed;
    }
}

void want_pair(Coverage& coverage, std::string_view sizes) {
    for (const std::string_view kind :
         {"rise", "fall", "are equal", "are whole tiles", "have tails"}) {
        coverage.want("{} {}", sizes, kind);
    }
}

TEST(SuiteCoverage, OutliersLieAnywhereInAVector) {
    expect_in_suites(one_vector, [](Coverage& coverage) {
        for (const std::string_view side : {"low", "high"}) {
            for (const std::string_view place :
                 {"first", "last", "first among many", "inside among many", "last among many"}) {
                coverage.want("x has a {} outlier {}", side, place);
            }
        }
    });
}

TEST(SuiteCoverage, SizesAndArgumentsMeetInPairs) {
    expect_in_suites(rows_and_labels, [](Coverage& coverage) {
        want_pair(coverage, "n and c");
        coverage.want("y is all at its low end");
        coverage.want("y is all at its high end");
        coverage.want("x large with weight tiny");
        coverage.want("x tiny with weight large");
        coverage.want("x large with weight large");
    });
    expect_in_suites(lstm_step, [](Coverage& coverage) { coverage.want("d and h have tails"); });
    expect_in_suites(convolution, [](Coverage& coverage) { coverage.want("h and w have tails"); });
}

TEST(SuiteCoverage, ComputedSizesMeetThePowersOfTwoToo) {
    expect_in_suites(R"(function = "correlate"
result = ["n - k + 1"]
sizes = [{ name = "n", range = [1, 300] }, { name = "k", range = [1, 20] }]
arguments = [{ name = "x", shape = ["n"], range = [-9, 9] },
             { name = "w", shape = ["k"], range = [-9, 9] }])",
                     [](Coverage& coverage) {
                         for (const int length : {1, 31, 32, 33, 255, 256, 257}) {
                             coverage.want("n - k + 1 is {}", length);
                         }
                     });
}

TEST(SuiteCoverage, MasksHaveEachPatternBothWaysRound) {
    expect_in_suites(masked_heads, [](Coverage& coverage) {
        for (const std::string_view name : {"mask", "bias"}) {
            for (const std::string_view where :
                 {"above the diagonal", "everywhere", "in a whole row", "in a whole tile"}) {
                coverage.want("{} is x {}", name, where);
                coverage.want("{} is . {}", name, where);
            }
        }
        for (const std::string_view fact :
             {"bias is partly -inf", "bias is partly -1000000000", "causal is 0", "causal is 1",
              "norm is 0", "norm is 1", "norm is 2"}) {
            coverage.want("{}", fact);
        }
    });
}

TEST(SuiteCoverage, RoundNumbersAndTheScalesThatTheToleranceCaresFor) {
    const Signature signature = signature_of(one_vector);
    Numbers entries;
    const double tiniest =
        tiniest_for({.absolute = 0, .relative = 1e-9}, Precision::double_precision);
    Coverage coverage(signature);
    for (const PlannedCase& planned : plan_from_signature(signature, tiniest)) {
        const Input input = planned.make("a");
        coverage.add(input);
        entries.insert(entries.end(), input.arguments[0].begin(), input.arguments[0].end());
    }
    for (int decade = -12; decade < -6; ++decade) {
        coverage.want("x has +1e{}", decade);
    }
    EXPECT_THAT(coverage.missing(), ::testing::IsEmpty());
    for (const double threshold : {6, 20, -20, 256, -10000}) {
        EXPECT_GT(std::ranges::count(entries, threshold), 0) << threshold;
    }
    EXPECT_EQ(tiniest_for({}, Precision::double_precision), textures::usual_tiniest);
}

TEST(SuiteCoverage, AttentionHasEachLength) {
    Coverage coverage(attention_signature());
    coverage.add_suite(plan_attention_tests(), "a");
    coverage.want_each_length();
    want_pair(coverage, "n and d");
    EXPECT_THAT(coverage.missing(), ::testing::IsEmpty());
}

// Naive loops over all eight sizes of a convolution cost about their product.
TEST(SuiteCost, ManySizesStayCheap) {
    const Signature signature = signature_of(convolution);
    double steps = 0;
    for (const PlannedCase& planned : plan_from_signature(signature)) {
        const Input input = planned.make("a");
        const std::vector<Axis>& kernel = signature.arguments[1].axes;
        const std::size_t window = input.count(kernel) / input.length(kernel.front());
        steps += static_cast<double>(input.count(signature.arguments[2].axes) * window);
    }
    EXPECT_LT(steps, 1e6);
}

TEST(FuzzCoverage, ComesEarlyToTilesAndReachesAnyLength) {
    Random random(1);
    std::set<std::size_t> lengths;
    for (int draw = 1; draw <= 100'000; ++draw) {
        lengths.insert(any_length(1000, random));
        for (std::size_t tile = 8; draw == 1000 && tile <= 256; tile *= 2) {
            EXPECT_THAT(lengths, ::testing::IsSupersetOf({tile - 1, tile, tile + 1, 3 * tile}));
        }
    }
    // Shorter ones come from the small cases.
    EXPECT_EQ(std::distance(lengths.lower_bound(8), lengths.end()), 1000 - 7);
    EXPECT_EQ(*lengths.rbegin(), 1000);
}

TEST(FuzzCoverage, DrawsTilesAndEveryPairOfScales) {
    const Signature signature = signature_of(rows_and_labels);
    Coverage folder(signature);
    Coverage attention(attention_signature());
    for (std::uint64_t seed = 0; seed < 4000; ++seed) {
        folder.add(draw_from_signature(signature, seed).input);
        const Case drawn = draw_case(seed);
        attention.add({{drawn.key_count(), drawn.dimension()}});
    }
    for (const std::string_view one : {"zero", "tiny", "ordinary", "large"}) {
        for (const std::string_view other : {"zero", "tiny", "ordinary", "large"}) {
            folder.want("x {} with weight {}", one, other);
        }
    }
    for (const int length : {32, 64, 65, 128}) {
        folder.want("c is {}", length);
        attention.want("n is {}", length);
    }
    EXPECT_THAT(folder.missing(), ::testing::IsEmpty());
    EXPECT_THAT(attention.missing(), ::testing::IsEmpty());
}

}  // namespace
}  // namespace lookback::testing
