// The families, the text format and the shrinker, on signatures drawn at random.
#include <gmock/gmock.h>
#include <rapidcheck/seq/Transform.h>

#include "generators/nudging.hpp"
#include "generators/rapidcheck/shrinker.hpp"
#include "generators/signature_families.hpp"
#include "judge/grading/json.hpp"
#include "solution/input_text.hpp"

namespace lookback::testing {
namespace {

Signature any_signature(Random& random) {
    constexpr std::array<Range, 7> ranges{
        {{-1000, 1000}, {0, 1}, {1e-8, 1e-3}, {100, 200}, {-9, -2}, {-1, 1e12}, {3, 3}}};
    Signature signature{.function = "f"};
    for (std::size_t count = random.below(4); count > 0; --count) {
        const std::size_t least = random.between(1, 3);
        signature.sizes.push_back({"n" + std::to_string(count), least, least + random.below(6)});
    }
    const auto any_axis = [&] {
        return signature.sizes.empty() || random.one_in(5)
                   ? Axis{.constant = random.between(1, 3)}
                   : Axis{random.below(signature.sizes.size())};
    };
    // The first shows every size, as a manifest's arguments must between them.
    Argument& first =
        signature.arguments.emplace_back(Argument{.name = "all", .low = -5, .high = 5});
    for (std::size_t size = 0; size < signature.sizes.size(); ++size) {
        first.axes.push_back({size});
    }
    for (std::size_t count = random.between(1, 3); count > 0; --count) {
        Argument argument{.name = "x" + std::to_string(count),
                          .type = static_cast<NumberType>(random.below(3))};
        std::generate_n(std::back_inserter(argument.axes), random.below(max_axes + 1), any_axis);
        const Range range = ranges.at(random.below(ranges.size()));
        const bool whole = argument.type == NumberType::integer;
        argument.low = whole ? std::floor(range.low) : range.low;
        argument.high = whole ? std::ceil(range.high) : range.high;
        argument.of = argument.type == NumberType::index ? any_axis() : Axis();
        signature.arguments.push_back(argument);
    }
    return signature;
}

void expect_sound(const Signature& signature, const Input& input) {
    for (std::size_t index = 0; index < signature.arguments.size(); ++index) {
        ASSERT_EQ(input.arguments.at(index).size(), input.count(signature.arguments[index].axes));
    }
    ASSERT_EQ(broken_rule(signature, input), std::nullopt);
}

TEST(AnySignature, GetsLegalCasesThatSurviveTextAndJson) {
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        const Signature signature = any_signature(random);
        for (const PlannedCase& planned : plan_from_signature(signature)) {
            SCOPED_TRACE(planned.name);
            const Input input = planned.make(std::to_string(seed));
            ASSERT_NO_FATAL_FAILURE(expect_sound(signature, input));
            ASSERT_NO_FATAL_FAILURE(expect_sound(
                signature, nudged_both_ways(signature, input,
                                            last_places(Precision::single_precision), random)[1]));
            ASSERT_EQ(parse_input(signature, format_input(signature, input), Spacing::strict),
                      input);
            ASSERT_EQ(input_from(signature, Json(arguments_of(signature, input)).get<Arguments>()),
                      input);
        }
    }
}

TEST(AnySignature, ShrinksLegallyToItsSmallestSizes) {
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        const Signature signature = any_signature(random);
        rc::Shrinkable<Input> current =
            shrinkable_input(signature, draw_from_signature(signature, seed).input);
        for (int steps = 0;; ++steps) {
            ASSERT_LT(steps, 5000);
            ASSERT_NO_FATAL_FAILURE(expect_sound(signature, current.value()));
            auto chosen = rc::seq::drop(random.below(3), current.shrinks()).next();
            if (!chosen && !(chosen = current.shrinks().next())) {
                break;
            }
            current = *chosen;
        }
        EXPECT_TRUE(
            std::ranges::equal(current.value().sizes, signature.sizes, {}, {}, &Size::least));
    }
}

}  // namespace
}  // namespace lookback::testing
