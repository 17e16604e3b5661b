#pragma once

#include <toml++/toml.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/exercises/arguments.hpp"

namespace lookback {

// A value in a TOML file. Each way of reading it throws InputError if it is something else, and
// names the file, the line and what was wanted.
class TomlValue {
public:
    // `node` and `file` must outlive this. `name` is what messages call it.
    TomlValue(const toml::node& node, const std::string& file, std::string name);

    [[noreturn]] void refuse(std::string_view problem) const;
    // "`NAME` must be WANTED".
    [[noreturn]] void must_be(std::string_view wanted) const;

    bool is_text() const { return node_->is_string(); }
    std::string text() const;
    double number(Range range) const;
    std::size_t whole_number(Range range) const;
    std::vector<TomlValue> list(std::string_view wanted) const;
    // A word, a number or a boolean, or lists of numbers or of booleans nested evenly.
    Array array() const;

    // These are for tables.
    // The same table, in which `find` and `require` look in `defaults` for a key that it lacks.
    TomlValue with_defaults(const TomlValue& defaults) const;
    bool inherits(const std::string& key) const { return !table().contains(key) && find(key); }
    std::vector<std::string> keys() const;
    // Refuses any other key, and suggests the nearest of these.
    void allow_keys(const std::vector<std::string>& known) const;
    std::optional<TomlValue> find(const std::string& key) const;
    // `example` is a value for the message that says how to add it.
    TomlValue require(const std::string& key, std::string_view example) const;

private:
    const toml::table& table() const;
    void append_entries(Array& array, std::size_t depth) const;

    const toml::node* node_;
    const toml::table* defaults_ = nullptr;
    const std::string* file_;
    std::string name_;
};

// Throws InputError, naming the file and the line. It also refuses a text that is too large, or
// nested too deeply, for the parser.
toml::table parse_toml(std::string_view text, const std::string& file);

}  // namespace lookback
