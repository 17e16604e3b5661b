#pragma once

#include <cstddef>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "generators/groups.hpp"
#include "solution/case.hpp"

// Attention's tests.
namespace lookback {

std::vector<Input> attention_examples();
std::vector<PlannedCase> plan_attention_tests();

// The group whose skill a case tests, so that adding it leaves partial credit its meaning.
std::string_view attention_group_of(CaseView input);

// The same tests in attention's own types, for the C++ library.
struct TestCase {
    std::string_view group;
    std::string name;     // unique within the group, and fit for a file name
    std::string purpose;  // what its family tests; safe to show to a student
    Case input;
    Weights expected;
};

// In the order of the groups, and within a group from small to large.
using Suite = std::vector<TestCase>;

Suite make_examples();

// The examples and the hidden tests. One seed gives the same inputs on every machine.
// Cases planned to have more than `most_entries` entries in their keys are left out.
Suite make_suite(std::string_view seed,
                 std::size_t most_entries = std::numeric_limits<std::size_t>::max());

}  // namespace lookback
