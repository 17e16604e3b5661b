// The sizes and shapes of a manifest's signature. Everything here throws InputError for an author's
// mistake, and names the file, the line and the remedy.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/exercises/toml_reader.hpp"

namespace lookback {

// Of a function, a size or an argument.
std::string read_name(const TomlValue& value);

// The two items of a `range`, once it is known that the lower comes first.
std::pair<TomlValue, TomlValue> read_range_ends(const TomlValue& value);

// The names of the sizes that nothing in the signature depends on.
std::vector<std::string> unused_sizes(const Signature& signature);

// Reads `sizes` into a signature, and then the places that refer to them. It remembers where each
// size and shape was written, for the checks that need the whole signature.
class SizeReader {
public:
    // It passes over the sizes that are named in `left_out`.
    SizeReader(const TomlValue& manifest, const std::vector<std::string>& left_out,
               Signature& signature);

    // The place of the size that `value` names. A formula gets a size of its own.
    std::size_t size(const TomlValue& value);
    Axis axis(const TomlValue& value);
    std::vector<Axis> shape(const TomlValue& value);

    // `shapes` are those of the arguments, and then that of the result if it has one.
    void check(const std::vector<TomlValue>& shapes) const;

private:
    void read_size(const TomlValue& table);
    void check_formula(const TomlValue& value, std::size_t place) const;
    void check_each_is_known() const;
    void check_some_are_legal() const;
    void check_entries(const std::vector<TomlValue>& shapes) const;

    Signature& signature_;
    std::vector<TomlValue> places_;  // one for each size
};

}  // namespace lookback
