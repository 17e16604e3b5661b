#include "solution/reference.hpp"

#include <gmock/gmock.h>
#include <mpfr.h>

#include <algorithm>
#include <cmath>
#include <deque>

#include "checker/answer.hpp"
#include "checker/attention/recipe.hpp"
#include "generators/attention/family.hpp"
#include "generators/suite.hpp"
#include "tests/numerics/property.hpp"

namespace lookback::testing {
namespace {

struct Real {
    Real() {
        mpfr_init2(value, 256);
        mpfr_set_zero(value, 1);
    }
    Real(const Real&) = delete;
    Real& operator=(const Real&) = delete;
    ~Real() { mpfr_clear(value); }

    mpfr_t value;
};

// The definition, word for word. MPFR's exponents are wide enough to need no shift.
Weights oracle(const Case& input) {
    Real root;
    Real product;
    Real total;
    mpfr_sqrt_ui(root.value, input.dimension(), MPFR_RNDN);
    std::deque<Real> terms(input.key_count());
    for (std::size_t key = 0; key < terms.size(); ++key) {
        auto& term = terms[key].value;
        for (std::size_t column = 0; column < input.dimension(); ++column) {
            mpfr_set_d(product.value, input.query[column], MPFR_RNDN);
            mpfr_mul_d(product.value, product.value, input.key(key)[column], MPFR_RNDN);
            mpfr_add(term, term, product.value, MPFR_RNDN);
        }
        mpfr_div(term, term, root.value, MPFR_RNDN);
        mpfr_exp(term, term, MPFR_RNDN);
        mpfr_add(total.value, total.value, term, MPFR_RNDN);
    }
    Weights weights;
    for (Real& term : terms) {
        mpfr_div(term.value, term.value, total.value, MPFR_RNDN);
        weights.push_back(mpfr_get_d(term.value, MPFR_RNDN));
    }
    return weights;
}

TEST(Reference, GivesThePublishedWeights) {
    const Suite examples = make_examples();
    EXPECT_LT(largest_error(examples[0].expected,
                            Weights{0.6652409557748218, 0.09003057317038046, 0.24472847105479764}),
              1e-15);
    EXPECT_EQ(examples[1].expected, (Weights{0.5, 0.5}));
    EXPECT_EQ(examples[2].expected[0], 1);
    EXPECT_NEAR(examples[2].expected[1], 1.95318185672215e-31, 1e-44);
}

TEST(Reference, MatchesTheOracleOnEveryFamily) {
    for (const Family& family : families()) {
        SCOPED_TRACE(family.name);
        expect_property(100, [&] {
            const Case input = *case_of_family(family.name);
            RC_ASSERT(largest_error(oracle(input), attentionWeights(input)) <= 1e-12);
        });
    }
}

// The checker's slack of 1e-15 counts on this.
TEST(Reference, IsWithinAFewRoundingsOfTheOracleOnAWholeSuite) {
    double plain_error = 0;
    for (const TestCase& test : make_suite("oracle")) {
        const Weights exact = oracle(test.input);
        EXPECT_LE(largest_error(exact, test.expected), 5e-16) << test.name;
        plain_error =
            std::max(plain_error, largest_error(exact, Recipe().follow(test.input, 0).weights));
    }
    EXPECT_GT(plain_error, 1e-10) << "the suite is too easy to show what compensation does";
}

TEST(Reference, GivesOneWeightPerKeyAddingUpToOne) {
    expect_property(1000, [](const Case& input) {
        const Weights weights = attentionWeights(input);
        RC_ASSERT(weights.size() == input.key_count());
        RC_ASSERT(min_of(weights) >= 0);
        RC_ASSERT(max_of(weights) <= 1);
        RC_ASSERT(std::abs(sum_of(weights) - 1) < 1e-12);
    });
}

TEST(Reference, PermutesWeightsWithKeys) {
    expect_property(1000, [](Case input) {
        Weights weights = attentionWeights(input);
        const auto turn = *rc::gen::inRange<std::ptrdiff_t>(0, std::ssize(weights));
        std::rotate(weights.begin(), weights.begin() + turn, weights.end());
        std::rotate(input.keys.begin(), input.keys.begin() + turn * std::ssize(input.query),
                    input.keys.end());
        RC_ASSERT(largest_error(weights, attentionWeights(input)) < 1e-15);
    });
}

TEST(Reference, GivesEqualKeysEqualWeights) {
    expect_property(1000, [](const Case& input) {
        Case longer = input;
        longer.keys.insert(longer.keys.end(), input.key(0).begin(), input.key(0).end());
        const Weights weights = attentionWeights(longer);
        RC_ASSERT(weights.front() == weights.back());
    });
}

TEST(Reference, TakesNestedVectors) {
    EXPECT_EQ(attentionWeights({1, 0, 1, 0}, {{2, 0, 2, 0}, {0, 1, 0, 1}, {1, 1, 1, 1}}),
              make_examples()[0].expected);
    EXPECT_THAT(attentionWeights({1}, {}), ::testing::IsEmpty());
    EXPECT_THROW(attentionWeights({1, 2}, {{1, 2}, {1}}), std::invalid_argument);
    EXPECT_THROW(attentionWeights({}, {{}}), std::invalid_argument);
}

TEST(Reference, StaysSoundPastTheLimits) {
    EXPECT_LT(largest_error(attentionWeights({1e5}, {{-1e5}, {-1e5 - 1e-5}}),
                            attentionWeights({1}, {{1}, {0}})),
              1e-6);
    EXPECT_EQ(attentionWeights({1e100}, {{1e100}, {-1e100}, {3e100}}), (Weights{0, 0, 1}));
    const Weights tied = attentionWeights({1e20, 1e20}, {{1e20, 0.1e20}, {0.1e20, 1e20}});
    EXPECT_NEAR(sum_of(tied), 1, 1e-15);
}

}  // namespace
}  // namespace lookback::testing
