#include "judge/exercises/toml_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cmath>

#include "judge/support/errors.hpp"
#include "judge/support/spelling.hpp"

namespace lookback {
namespace {

constexpr std::size_t most_toml_bytes = 256 << 10;
// toml++ bounds how deep lists and inline tables nest, but not how many tables a dotted key makes,
// and it recurses through those too.
constexpr std::size_t most_key_parts = 16;

// A key is bare words and quoted strings joined by dots, all on one line. Each dot is taken as the
// start of such a chain, without deciding whether it lies within a string or a comment.
void refuse_long_keys(std::string_view text, const std::string& file) {
    const auto end_of_part = [&](std::size_t at) {
        const char first = text[at];
        const bool is_quoted = first == '"' || first == '\'';
        for (at += is_quoted ? 1 : 0; at < text.size() && text[at] != '\n'; ++at) {
            const auto letter = static_cast<unsigned char>(text[at]);
            if (is_quoted ? text[at] == first
                          : std::isalnum(letter) == 0 && letter != '_' && letter != '-') {
                return at + (is_quoted ? 1 : 0);
            }
            at += first == '"' && letter == '\\' ? 1 : 0;
        }
        return at;
    };
    for (auto start = text.find('.'); start != text.npos; start = text.find('.', start + 1)) {
        std::size_t parts = 1;
        for (std::size_t at = start; at < text.size() && text[at] == '.';) {
            const std::size_t part = text.find_first_not_of(" \t", at + 1);
            const std::size_t end = part == text.npos ? part : end_of_part(part);
            at = end == part ? text.npos : text.find_first_not_of(" \t", end);
            if (++parts > most_key_parts) {
                throw InputError(fmt::format(
                    "{}, line {}: a key may have up to {} parts joined by dots; shorten this one",
                    file, std::ranges::count(text.substr(0, start), '\n') + 1, most_key_parts));
            }
        }
    }
}

}  // namespace

TomlValue::TomlValue(const toml::node& node, const std::string& file, std::string name)
    : node_(&node), file_(&file), name_(std::move(name)) {}

void TomlValue::refuse(std::string_view problem) const {
    throw InputError(
        fmt::format("{}, line {}: {}", *file_, std::max(node_->source().begin.line, 1U), problem));
}

void TomlValue::must_be(std::string_view wanted) const {
    refuse(fmt::format("{} must be {}", name_, wanted));
}

std::string TomlValue::text() const {
    if (!is_text()) {
        must_be("text in quotes");
    }
    return node_->as_string()->get();
}

double TomlValue::number(Range range) const {
    const double value = node_->is_integer() ? static_cast<double>(node_->as_integer()->get())
                                             : node_->value_exact<double>().value_or(NAN);
    if (!range.holds(value)) {
        must_be(fmt::format(
            "a number{}{}",
            std::isinf(range.low) ? "" : fmt::format(" from {} to {}", range.low, range.high),
            is_text() ? ", with no quotes" : ""));
    }
    return value;
}

std::size_t TomlValue::whole_number(Range range) const {
    const double value = node_->is_number() ? node_->value_or(-1.0) : -1;
    if (!range.holds(value) || value != std::floor(value)) {
        must_be(fmt::format("a whole number from {} to {}", range.low, range.high));
    }
    return static_cast<std::size_t>(value);
}

std::vector<TomlValue> TomlValue::list(std::string_view wanted) const {
    if (!node_->is_array()) {
        must_be(wanted);
    }
    std::vector<TomlValue> items;
    for (const toml::node& item : *node_->as_array()) {
        items.emplace_back(item, *file_,
                           name_.starts_with("each") ? name_ : "each item of " + name_);
    }
    return items;
}

Array TomlValue::array() const {
    if (is_text()) {
        return {.numbers = {0}, .choice = text().empty() ? " " : text()};
    }
    Array array;
    for (const toml::array* list = node_->as_array(); list != nullptr;
         list = list->empty() ? nullptr : list->front().as_array()) {
        array.extents.push_back(list->size());
    }
    append_entries(array, 0);
    return array;
}

void TomlValue::append_entries(Array& array, std::size_t depth) const {
    if (depth == array.extents.size()) {
        const auto truth = node_->value_exact<bool>();
        array.is_boolean |= truth.has_value();
        array.numbers.push_back(truth ? static_cast<double>(*truth)
                                      : number({-HUGE_VAL, HUGE_VAL}));
        return;
    }
    const std::string wanted = fmt::format("a list of {}, as the first is", array.extents[depth]);
    const std::vector<TomlValue> items = list(wanted);
    if (items.size() != array.extents[depth]) {
        must_be(wanted);
    }
    for (const TomlValue& item : items) {
        item.append_entries(array, depth + 1);
    }
}

const toml::table& TomlValue::table() const {
    if (!node_->is_table()) {
        must_be("a table of keys and values");
    }
    return *node_->as_table();
}

TomlValue TomlValue::with_defaults(const TomlValue& defaults) const {
    TomlValue joined = *this;
    joined.defaults_ = &defaults.table();
    return joined;
}

std::vector<std::string> TomlValue::keys() const {
    std::vector<std::string> names;
    for (const auto& [key, value] : table()) {
        names.emplace_back(key.str());
    }
    return names;
}

void TomlValue::allow_keys(const std::vector<std::string>& known) const {
    for (const auto& [key, value] : table()) {
        if (std::ranges::find(known, key.str()) != known.end()) {
            continue;
        }
        const auto meant = likely_meant(key.str(), known);
        // In TOML a key belongs to the table above it, however many blank lines lie between.
        const char* const place =
            name_.empty() ? "" : ". A key of the whole exercise must come before the first [table]";
        TomlValue(value, *file_, "")
            .refuse(fmt::format(
                "unknown key `{}`; {}", key.str(),
                meant ? fmt::format("did you mean `{}`?", *meant)
                      : fmt::format("the keys here are {}{}", fmt::join(known, ", "), place)));
    }
}

std::optional<TomlValue> TomlValue::find(const std::string& key) const {
    const toml::node* found = table().get(key);
    if (found == nullptr && defaults_ != nullptr) {
        found = defaults_->get(key);
    }
    return found == nullptr ? std::nullopt
                            : std::optional(TomlValue(*found, *file_, '`' + key + '`'));
}

TomlValue TomlValue::require(const std::string& key, std::string_view example) const {
    std::optional<TomlValue> found = find(key);
    if (!found) {
        refuse(fmt::format("`{0}` is missing; add, for example, {0} = {1}", key, example));
    }
    return std::move(*found);
}

toml::table parse_toml(std::string_view text, const std::string& file) {
    if (text.size() > most_toml_bytes) {
        throw InputError(fmt::format(
            "{}: it has {} bytes, and the limit is {}; put large cases in the folder cases/", file,
            text.size(), most_toml_bytes));
    }
    refuse_long_keys(text, file);
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        throw InputError(fmt::format("{}, line {}: this is not valid TOML: {}", file,
                                     error.source().begin.line, error.description()));
    }
}

}  // namespace lookback
