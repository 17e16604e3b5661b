// An exercise's tests for a seed: the examples, then each planned case that is legal and stable,
// then a case for each known mistake that those miss. All of this throws InputError if the
// exercise's author is at fault.
#pragma once

#include <limits>
#include <span>
#include <string>
#include <string_view>

#include "judge/exercises/exercise.hpp"

namespace lookback {

// The seed of everything that a student may be shown.
inline constexpr std::string_view public_seed = "lookback public probes";
// Diagnosis leaves out the few bulky cases.
inline constexpr std::size_t most_probe_entries = 2000;

// What became of the cases that were tried for the planned places.
struct Tally {
    std::size_t tried = 0;
    std::size_t illegal = 0;
    std::size_t unstable = 0;
    std::string first_refusal;
};

struct MadeTests {
    TestSet tests;
    Tally tally;
};

TestSet make_example_tests(const Exercise& exercise);

// Cases planned to have more than `most_entries` entries in an argument are left out. Tests that
// need screening are made once and then kept in the cache.
MadeTests make_tests(const Exercise& exercise, std::string_view seed,
                     std::size_t most_entries = std::numeric_limits<std::size_t>::max());

// Small public cases that no probe has shown. The rounds share out the planned places.
TestSet make_fresh_probes(const Exercise& exercise, int round);

// The suite must be in the order of its groups, as `make_tests` gives it.
std::span<const SolvedCase> tests_in(const TestSet& suite, const Group& group);

// The examples and the planned cases in order, with no answers and no screening, for a search that
// screens only what fails.
TestSet planned_inputs(const Exercise& exercise, std::string_view seed);

// Adds a teacher's cases, each to the group whose skill it tests. Their order does not matter, and
// a case that the tests already have is skipped.
void add_saved_cases(const Exercise& exercise, TestSet& tests, std::span<const Input> cases);

// Tests as bytes, for the cache and for workers.
std::string pack_tests(const MadeTests& made);
MadeTests unpack_tests(const Signature& signature, std::string_view bytes);

}  // namespace lookback
