#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "solution/signature.hpp"

// A case as people write it, in JSON and in a manifest: arrays with names. Unlike an Input, it can
// be stored and shown without its signature.
namespace lookback {

// As a manifest spells them, in the order of NumberType.
inline constexpr std::array<std::string_view, 5> type_names{"float", "int", "index", "bool",
                                                            "choice"};

struct Array {
    Extents extents;
    Numbers numbers;
    bool is_boolean = false;  // if so, its numbers are 0 and 1, and are written false and true
    std::string choice;       // if not empty, the array is this word, and its one number is 0

    bool operator==(const Array&) const = default;
};

struct NamedArray {
    std::string name;
    Array array;

    bool operator==(const NamedArray&) const = default;
};

struct Arguments {
    std::vector<NamedArray> arrays;

    bool operator==(const Arguments&) const = default;
};

Arguments arguments_of(const Signature& signature, Input input);

// Takes the sizes from the arrays. Throws InputError if an argument is missing, or breaks the
// signature.
Input input_from(const Signature& signature, const Arguments& arguments);

}  // namespace lookback
