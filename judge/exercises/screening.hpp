// The reference's answers. A case is legal if the reference answers it without an error or NaN.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "judge/exercises/exercise.hpp"

namespace lookback {

// What the reference made of one input.
struct Solution {
    std::optional<Output> output;  // none if the input is illegal
    std::string refusal;           // then why; it may quote the reference, so is for its author
};

// Throws InputError if the reference breaks a limit or returns the wrong shape.
std::vector<Solution> solve_all(const Exercise& exercise, std::span<const Input* const> inputs);
Solution solve(const Exercise& exercise, const Input& input);

// What the families draw for a random number, at the exercise's precision. It has no answer yet.
SolvedCase draw_unsolved(const Exercise& exercise, std::uint64_t seed);

// Gives each legal case its answer. Its rounding is not measured yet: see rounding.hpp.
void fill_in_answers(const Exercise& exercise, std::span<SolvedCase> cases);

// "a case with n = 3, d = 2".
std::string sizes_in_words(const Signature& signature, const Input& input);

}  // namespace lookback
