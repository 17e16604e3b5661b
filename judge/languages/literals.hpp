// Pieces of source code that most languages write alike, for starter code and pasted calls.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "judge/support/words.hpp"
#include "solution/signature.hpp"

namespace lookback {

// How a language writes an array, and the entries that are not plain numbers.
struct ArraySyntax {
    std::string_view open = "[";
    std::string_view close = "]";
    std::string_view truth = "true";
    std::string_view falsehood = "false";
    std::string_view infinity = "INFINITY";  // a minus sign may be put before it
};

// One argument of a case, such as "[[1.0, 2.5], [0.0, 1e-09]]" or "3". It reads back exactly. A
// float always has a point or an exponent, and an integer never has. A choice is in double quotes.
std::string argument_literal(const Signature& signature, const Input& input, std::size_t argument,
                             const ArraySyntax& syntax = {});

// A list of parameters or of values: what `spell` gives for each argument and its place, joined by
// commas.
std::string comma_list(const Signature& signature,
                       const std::function<std::string(const Argument&, std::size_t)>& spell);

// "name([1.0], [[2.0]])"
std::string call_literal(std::string_view name, const Signature& signature, const Input& input,
                         const ArraySyntax& syntax = {});

// The name of an axis's size, or its constant.
std::string length_literal(const Signature& signature, const Axis& axis);

// The lengths of the axes, as a product: "n x (4 * h)".
std::string shape_literal(const Signature& signature, const std::vector<Axis>& axes,
                          std::string_view times);

// An argument's or a size's name, with an underscore after it if it is one of `keywords`.
std::string variable_name(const std::string& name, Words keywords);

// `entry` wrapped once for each axis: ("vector<", "double", ">", 2) is "vector<vector<double>>".
std::string nested_type(std::string_view before, std::string_view entry, std::string_view after,
                        std::size_t axes);

// Comment lines, each starting with `mark`, on the shape of each argument and of the result.
std::string shapes_comment(const Signature& signature, std::string_view mark);

// Whether two names are the same but for letter case and underscores.
bool same_name(std::string_view one, std::string_view other);

// Whether any word of `text` is such a name. That may order readings, but never rule one out.
bool mentions_name(std::string_view text, std::string_view name);

}  // namespace lookback
