// What an exercise's function takes and gives, and how close an answer must be. The judge, the
// drivers and the page all work from these values, so none of them knows any one exercise.
// The Kattis export ships this file: standard library only.
#pragma once

#include <cmath>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace lookback {

// The entries of an array in row order. Integers and indices are held as doubles too.
using Numbers = std::vector<double>;

// The length of each axis of an array. A single number has none.
using Extents = std::vector<std::size_t>;

inline constexpr std::size_t max_axes = 6;
// Of all the arguments together, so that a case stays quick to make, to send and to print.
inline constexpr std::size_t max_input_entries = 1'000'000;

// A whole number that differs from case to case, such as n. It may be 0 only if it is no array's
// axis. A formula in a shape is a computed size too, whose name is that formula.
struct Size {
    std::string name;
    std::size_t least = 1;
    std::size_t most = 1;
    std::string title;  // "the number of keys", for messages; may be empty
    // How it is computed from the others, such as "1 + (h - k) // stride". Empty if it is drawn.
    std::string formula;

    bool is_computed() const { return !formula.empty(); }
    bool has_own_name() const { return name != formula; }

    bool operator==(const Size&) const = default;
};

struct Axis {
    std::optional<std::size_t> size;  // its place in Signature::sizes, or else
    std::size_t constant = 0;         // the length that it always has

    bool operator==(const Axis&) const = default;
};

// Functions get `integer` and `index` entries as their language's integers. An Input holds a
// `boolean` as 0 or 1, and a `choice` as its place in Argument::choices.
enum class NumberType { real, integer, index, boolean, choice };

struct Argument {
    std::string name;
    std::vector<Axis> axes;
    NumberType type = NumberType::real;
    double low = 0;  // the range of any type but an index, both ends included
    double high = 0;
    Axis of;               // an index is from 0 to this length - 1
    std::string row_noun;  // "key", if messages should say "key 2" for its second row
    // A choice is one of these words, and has no axes. They hold no space, quote or backslash.
    std::vector<std::string> choices;
    // If set, the argument is one integer: the size at this place in Signature::sizes.
    std::optional<std::size_t> size;
    Numbers also;  // a real's legal values outside its range, such as -inf; never NaN

    bool operator==(const Argument&) const = default;
};

struct Signature {
    std::string function;  // as its author spelt it; letter case and underscores do not count
    std::vector<Size> sizes;
    std::vector<Argument> arguments;
    std::vector<Axis> result;
    // The next three are only for messages.
    std::string entry_noun = "number";  // what they call one entry of the result
    std::string entry_owner;            // "key", if they should say "one per key"
    std::optional<double> result_sum;   // what the entries of every right result add up to
    // If so, `result` is empty and means nothing: the reference's answer gives the shape.
    bool has_free_result = false;

    bool operator==(const Signature&) const = default;
};

// The arguments of one call, in the order of the signature's sizes and arguments.
struct Input {
    std::vector<std::size_t> sizes;
    std::vector<Numbers> arguments;

    std::size_t length(const Axis& axis) const {
        return axis.size ? sizes[*axis.size] : axis.constant;
    }
    Extents extents(const std::vector<Axis>& axes) const;
    // How many entries an array with these axes has.
    std::size_t count(const std::vector<Axis>& axes) const;
    // Of all the arguments together.
    std::size_t entries() const;
    // The entries of the largest argument, by which cases are put in order.
    std::size_t bulk() const;

    auto operator<=>(const Input&) const = default;
};

struct Range {
    double low;
    double high;

    bool holds(double number) const { return number >= low && number <= high; }
};

// What the argument's entries may be in a case with the sizes of `input`, apart from its `also`.
Range range_of(const Argument& argument, const Input& input);

// "[1][2]": where an array's entry lies, from its place in row order.
std::string subscripts(const Extents& extents, std::size_t place);

// A number passes within absolute + relative * |expected|, the boundary included.
struct Tolerance {
    double absolute = 1e-6;
    double relative = 0;

    double around(double expected) const { return absolute + relative * std::abs(expected); }
    // NaN never passes.
    bool allows(double expected, double got) const;

    bool operator==(const Tolerance&) const = default;
};

// With `single`, every input is exactly a float, and sound float arithmetic passes.
enum class Precision { double_precision, single_precision };

// "cross_entropy" and "crossEntropy", from either.
std::string snake_case(const std::string& name);
std::string camel_case(const std::string& name);

}  // namespace lookback
