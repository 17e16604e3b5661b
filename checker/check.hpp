// The checker: it reads a printed answer, and compares an answer with the right one, for any
// exercise. The rest of this folder explains wrong answers from behaviour: by attention's catalogue
// (attention/), by a folder's wrong solutions (sample_diagnoser.hpp), or by their patterns
// (clues/). The Kattis export ships this file: standard library only.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "solution/output.hpp"

namespace lookback {

struct ReadNumbers {
    Numbers numbers;      // "nan" and "inf" are read, and left for the checker to reject
    std::string problem;  // empty if the output was all numbers; may quote the output
};

// Reads numbers separated by white space or commas, or a list as Python, NumPy, Node or Java
// prints it. Lists may nest as deep as `wanted` has axes.
ReadNumbers read_numbers(std::string_view output, const Extents& wanted);

// Whether none is NaN or infinite.
bool all_finite(std::span<const double> numbers);

// Whether `got` has the members and shapes of `expected`, so that their numbers pair up in order.
// A tuple of like arrays counts as one array with another axis, since both unpack alike.
bool same_layout(const Output& expected, const Output& got);

// "a list of 3 numbers", "an array of shape (2, 3)" or "None".
std::string shape_in_words(const Member& member, std::string_view noun = "number");

// "dx" or "result[1].dx". A position is written as Python would index it, since a bare "1" says
// little.
std::string label_of(const std::string& name);

// "`a`, `b` and `c`", or with "and 7 more" past this many.
inline constexpr std::size_t most_names_listed = 8;
std::string labels_of(std::span<const std::string> names);

// For each expected member by name, its wrong entries' places in row order. A member that is
// missing or has the wrong shape has no places.
using WrongPlaces = std::map<std::string, std::optional<std::vector<std::size_t>>>;

struct Comparison {
    std::string message;  // empty if the answer is right
    WrongPlaces wrong;
};

// Decides whether an answer is right. It looks at the structure, then the shapes, then the values.
// An entry passes within the tolerance plus its member's allowance for rounding. A whole number
// gets no tolerance. NaN never passes, and infinity passes only for the same infinity.
class Checker {
public:
    // The signature gives messages their words, and must outlive this.
    Checker(const Signature& signature, Tolerance tolerance)
        : signature_(&signature), tolerance_(tolerance) {}

    bool accepts(const Expected& expected, const Output& got) const;
    Comparison compare(const Expected& expected, const Output& got) const;

    // The worst error, in units of what is allowed there. Infinite for NaN or a wrong shape.
    double error(const Expected& expected, const Output& got) const;

    // What the entries of one member may be off by.
    Tolerance tolerance_of(const Expected& expected, std::size_t member) const;

    // Whether the tolerance alone covers rounding, so that any other judge can use the case.
    bool is_sharp(const Expected& expected) const;
    // Whether rounding decides the answer, as at a tie, so that little more than its shape and its
    // being finite is checked.
    bool is_blunt(const Expected& expected) const;

private:
    std::string describe_values(const Expected& expected, std::size_t member,
                                std::span<const double> got, std::size_t wrong_count) const;

    const Signature* signature_;
    Tolerance tolerance_;
};

}  // namespace lookback
