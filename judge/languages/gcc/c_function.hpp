// C has no one way to pass an array, but LeetCode has: each array is followed by its length, a
// matrix by its rows' lengths too, and a returned array's length goes through a last parameter.
#pragma once

#include <optional>
#include <string>

#include "solution/signature.hpp"

namespace lookback {

// A `main` that reads a case, calls `function` in that way and prints the result. It does not
// compile unless the function has exactly those types. Nothing for an array of over two axes.
std::optional<std::string> main_calling_c_function(const std::string& function,
                                                   const Signature& signature);

// Statements that declare the string `name`, and read one of the argument's choices into it.
std::string read_c_word(const Argument& argument, const std::string& name);

}  // namespace lookback
