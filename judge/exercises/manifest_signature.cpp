#include "judge/exercises/manifest_signature.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cmath>

#include "judge/exercises/manifest.hpp"
#include "judge/exercises/trial.hpp"

namespace lookback {
namespace {

constexpr std::size_t most_arguments = 16;
constexpr std::size_t longest_identifier = 64;
constexpr Range lengths{1, max_case_entries};
// Each type holds these exactly, with room to subtract one end from the other.
constexpr double largest_integer = 1e15;
constexpr double largest_float = 1e37;
constexpr double largest_double = 1e300;

std::string read_name(const TomlValue& value) {
    std::string name = value.text();
    const auto is_name_letter = [](unsigned char letter) {
        return std::isalnum(letter) != 0 || letter == '_';
    };
    if (name.empty() || name.size() > longest_identifier ||
        std::isalpha(static_cast<unsigned char>(name.front())) == 0 ||
        !std::ranges::all_of(name, is_name_letter)) {
        value.must_be(
            "a name that every language takes: a letter, then letters, digits and underscores");
    }
    return name;
}

template <typename ReadEnd>
Range read_range(const TomlValue& value, ReadEnd read_end) {
    constexpr std::string_view wanted = "two numbers, the lower first, such as [1, 100]";
    const std::vector<TomlValue> ends = value.list(wanted);
    if (ends.size() != 2 || read_end(ends[0]) > read_end(ends[1])) {
        value.must_be(wanted);
    }
    return {read_end(ends[0]), read_end(ends[1])};
}

Size read_size(const TomlValue& table, const Signature& signature) {
    table.allow_keys({"name", "range"});
    const TomlValue name = table.require("name", R"("n")");
    const Range range = read_range(table.require("range", "[1, 100]"), [](const TomlValue& end) {
        return static_cast<double>(end.whole_number(lengths));
    });
    if (std::ranges::find(signature.sizes, name.text(), &Size::name) != signature.sizes.end()) {
        name.refuse(fmt::format("two sizes are called `{}`; rename one", name.text()));
    }
    return {read_name(name), static_cast<std::size_t>(range.low),
            static_cast<std::size_t>(range.high)};
}

Axis read_axis(const TomlValue& value, const Signature& signature) {
    if (!value.is_text()) {
        return {.constant = value.whole_number(lengths)};
    }
    const auto found = std::ranges::find(signature.sizes, value.text(), &Size::name);
    if (found == signature.sizes.end()) {
        value.refuse(
            fmt::format("there is no size called `{0}`; add {{ name = \"{0}\", range = [1, 100] }} "
                        "to `sizes`, or "
                        "write a constant length without quotes",
                        value.text()));
    }
    return {found - signature.sizes.begin()};
}

std::vector<Axis> read_axes(const TomlValue& value, const Signature& signature,
                            std::size_t& entries_left, std::size_t limit) {
    const std::string wanted = fmt::format(
        R"(a list of up to {} sizes or lengths, such as ["n", 3], or [] for one number)", max_axes);
    std::vector<Axis> axes;
    double entries = 1;
    for (const TomlValue& item : value.list(wanted)) {
        const Axis& axis = axes.emplace_back(read_axis(item, signature));
        entries *=
            static_cast<double>(axis.size ? signature.sizes[*axis.size].most : axis.constant);
    }
    if (axes.size() > max_axes) {
        value.must_be(wanted);
    }
    if (entries > static_cast<double>(entries_left)) {
        value.refuse(
            fmt::format("at the largest sizes this makes {:.0f} numbers, and the limit is {}; "
                        "lower the ranges in `sizes`",
                        entries + static_cast<double>(limit - entries_left), limit));
    }
    entries_left -= static_cast<std::size_t>(entries);
    return axes;
}

void read_entries(const TomlValue& table, const Signature& signature, Precision precision,
                  Argument& argument) {
    const auto type = table.find("type");
    const std::string name = type ? type->text() : "float";
    if (name != "float" && name != "int" && name != "index") {
        type->must_be(R"("float", "int" or "index")");
    }
    if (const auto stray = table.find(name == "index" ? "range" : "of")) {
        stray->refuse(name == "index"
                          ? "an index takes its range from `of`; remove `range`"
                          : R"(`of` is for an index; add type = "index", or remove it)");
    }
    if (name == "index") {
        argument.type = NumberType::index;
        argument.of = read_axis(table.require("of", R"("n")"), signature);
        return;
    }
    argument.type = name == "int" ? NumberType::integer : NumberType::real;
    const double largest = name == "int"                              ? largest_integer
                           : precision == Precision::single_precision ? largest_float
                                                                      : largest_double;
    const Range range =
        read_range(table.require("range", "[-100, 100]"), [&](const TomlValue& end) {
            const double number = end.number({-largest, largest});
            if (name == "int" && number != std::floor(number)) {
                end.must_be("a whole number");
            }
            return number;
        });
    argument.low = range.low;
    argument.high = range.high;
}

Argument read_argument(const TomlValue& table, const Signature& signature, Precision precision,
                       std::size_t& entries_left) {
    table.allow_keys({"name", "shape", "type", "range", "of"});
    const TomlValue name = table.require("name", R"("x")");
    Argument argument{.name = read_name(name)};
    if (is_trial_member(argument.name) ||
        std::ranges::find(signature.arguments, argument.name, &Argument::name) !=
            signature.arguments.end()) {
        name.refuse(fmt::format("the name `{}` is taken; choose another", argument.name));
    }
    argument.axes = read_axes(table.require("shape", R"(["n"], or [] for one number)"), signature,
                              entries_left, max_case_entries);
    read_entries(table, signature, precision, argument);
    return argument;
}

// A function learns a size only from its arguments' shapes.
void require_visible(const Signature& signature, std::size_t size, const TomlValue& table) {
    const auto has_it = [&](const std::vector<Axis>& axes) {
        return std::ranges::find(axes, size, &Axis::size) != axes.end();
    };
    const auto bounds_index = [&](const Argument& argument) { return argument.of.size == size; };
    if (!std::ranges::any_of(signature.arguments, has_it, &Argument::axes) &&
        (has_it(signature.result) || std::ranges::none_of(signature.arguments, bounds_index))) {
        table.refuse(
            fmt::format("no argument's shape has the size `{}`, so a function could not know it; "
                        "put it in a shape, "
                        "or use a constant length instead",
                        signature.sizes[size].name));
    }
}

}  // namespace

Signature read_signature(const TomlValue& manifest, Precision precision) {
    Signature signature{.function = read_name(manifest.require("function", R"("my_function")"))};
    const auto sizes = manifest.find("sizes");
    const std::vector<TomlValue> size_tables =
        sizes ? sizes->list(R"(a list such as [{ name = "n", range = [1, 100] }])")
              : std::vector<TomlValue>();
    for (const TomlValue& table : size_tables) {
        signature.sizes.push_back(read_size(table, signature));
    }
    const TomlValue arguments =
        manifest.require("arguments", R"([{ name = "x", shape = ["n"], range = [-100, 100] }])");
    const std::string wanted =
        fmt::format("1 to {} tables, each under its own [[arguments]]", most_arguments);
    std::size_t entries_left = max_case_entries;
    for (const TomlValue& table : arguments.list(wanted)) {
        signature.arguments.push_back(read_argument(table, signature, precision, entries_left));
        if (signature.arguments.size() > most_arguments) {
            arguments.must_be(wanted);
        }
    }
    if (signature.arguments.empty()) {
        arguments.must_be(wanted);
    }
    entries_left = max_result_entries;
    signature.result = read_axes(manifest.require("result", R"(["n"], or [] for one number)"),
                                 signature, entries_left, max_result_entries);
    for (std::size_t size = 0; size < size_tables.size(); ++size) {
        require_visible(signature, size, size_tables[size]);
    }
    return signature;
}

}  // namespace lookback
