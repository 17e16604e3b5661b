// Which cases may count. A case is legal if the reference answers it with finite numbers, and fair
// if nudging its floats in their last digits hardly moves that answer.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "judge/exercises/exercise.hpp"

namespace lookback {

// What the reference made of one input.
struct Solution {
    std::optional<Numbers> expected;  // none if the input is illegal
    std::string refusal;              // then why; it may quote the reference, so is for its author
};

// Throws InputError if the reference breaks a limit or returns the wrong shape.
std::vector<Solution> solve_all(const Exercise& exercise, std::span<const Input* const> inputs);
Solution solve(const Exercise& exercise, const Input& input);

// A search that runs until something fails would find the rare unfair case that a few nudges miss,
// so its findings get more.
enum class Scrutiny { of_a_suite, of_a_finding };

// For each case, which must have its answer.
std::vector<bool> are_fair(const Exercise& exercise, std::span<const SolvedCase> cases,
                           Scrutiny scrutiny);
bool is_fair(const Exercise& exercise, const SolvedCase& finding);

// What the families draw for a random number, at the exercise's precision. It has no answer yet.
SolvedCase draw_unsolved(const Exercise& exercise, std::uint64_t seed);

// Gives each case its answer, or none if it is illegal.
void fill_in_answers(const Exercise& exercise, std::span<SolvedCase> cases);

}  // namespace lookback
