#include "judge/exercises/manifest_signature.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "judge/exercises/manifest_sizes.hpp"
#include "judge/exercises/trial.hpp"

namespace lookback {
namespace {

constexpr std::size_t most_arguments = 32;
constexpr std::size_t most_choices = 16;
constexpr std::size_t longest_choice = 64;
constexpr std::size_t most_extra_values = 8;
// Each type holds these exactly, with room to subtract one end from the other.
constexpr double largest_integer = 1e15;
constexpr double largest_float = 1e37;
constexpr double largest_double = 1e300;

NumberType read_type(const TomlValue& table) {
    const auto type = table.find("type");
    const std::string name = type ? type->text() : table.find("size") ? "int" : "float";
    const auto* const found = std::ranges::find(type_names, name);
    if (found == type_names.end()) {
        type->must_be(R"("float", "int", "index", "bool" or "choice")");
    }
    return static_cast<NumberType>(found - type_names.begin());
}

// Refuses a key that means nothing for this kind of argument.
void refuse_strays(const TomlValue& table, NumberType type) {
    const auto refuse_if = [&](bool is_stray, const std::string& key, std::string_view problem) {
        if (const auto value = table.find(key); value && is_stray) {
            value->refuse(problem);
        }
    };
    const bool passes_size = table.find("size").has_value();
    const bool has_of = type == NumberType::index || type == NumberType::choice;
    refuse_if(passes_size && type != NumberType::integer, "size",
              R"(`size` passes one integer; for an array of that length, write shape = ["n"])");
    refuse_if(passes_size, "range", "this takes its range from its `size`; remove `range`");
    refuse_if(has_of, "range", "this takes its values from `of`; remove `range`");
    refuse_if(type == NumberType::boolean, "range", "a bool is true or false; remove `range`");
    refuse_if(!has_of, "of",
              R"(`of` is for an index or a choice; add type = "index" or "choice", or remove it)");
    refuse_if(type != NumberType::real, "also", "only a float may have `also`; remove it");
}

double largest_entry(NumberType type, Precision precision) {
    return type == NumberType::integer                ? largest_integer
           : precision == Precision::single_precision ? largest_float
                                                      : largest_double;
}

void read_range(const TomlValue& table, Precision precision, Argument& argument) {
    const double largest = largest_entry(argument.type, precision);
    const auto read_end = [&](const TomlValue& end) {
        if (argument.type == NumberType::real && std::isinf(end.number({-HUGE_VAL, HUGE_VAL}))) {
            end.refuse("a range is finite; for infinite entries, add also = [-inf] or [inf]");
        }
        const double number = end.number({-largest, largest});
        if (argument.type == NumberType::integer && number != std::floor(number)) {
            end.must_be("a whole number");
        }
        return number;
    };
    const auto [low, high] = read_range_ends(table.require("range", "[-100, 100]"));
    argument.low = read_end(low);
    argument.high = read_end(high);
}

Numbers read_also(const TomlValue& value, Precision precision, Range range) {
    const std::string wanted =
        fmt::format("a list of 1 to {} numbers, such as [-inf]", most_extra_values);
    const double largest = largest_entry(NumberType::real, precision);
    Numbers values;
    for (const TomlValue& item : value.list(wanted)) {
        double number = item.number({-HUGE_VAL, HUGE_VAL});
        number = std::isinf(number) ? number : item.number({-largest, largest});
        // Every entry of a case in single precision is exactly a float.
        number = precision == Precision::single_precision ? static_cast<float>(number) : number;
        if (range.holds(number)) {
            item.refuse(fmt::format("{} is within `range` already; remove it", number));
        }
        values.push_back(number);
    }
    if (values.empty() || values.size() > most_extra_values) {
        value.must_be(wanted);
    }
    return values;
}

std::vector<std::string> read_choices(const TomlValue& value) {
    const std::string wanted =
        fmt::format(R"(a list of 1 to {} words, such as ["mean", "max"])", most_choices);
    const auto is_plain = [](char letter) {
        return letter > ' ' && letter <= '~' && letter != '"' && letter != '\'' && letter != '\\';
    };
    std::vector<std::string> choices;
    for (const TomlValue& item : value.list(wanted)) {
        const std::string word = item.text();
        if (word.empty() || word.size() > longest_choice || !std::ranges::all_of(word, is_plain)) {
            item.must_be(fmt::format(
                "one word of up to {} ASCII characters, with no quotes or backslashes in it",
                longest_choice));
        }
        if (std::ranges::find(choices, word) != choices.end()) {
            item.refuse(fmt::format("\"{}\" is listed twice; remove one", word));
        }
        choices.push_back(word);
        if (choices.size() > most_choices) {
            value.must_be(wanted);
        }
    }
    if (choices.empty()) {
        value.must_be(wanted);
    }
    return choices;
}

Argument read_argument(const TomlValue& table, SizeReader& sizes, Precision precision) {
    table.allow_keys({"name", "shape", "type", "range", "of", "size", "also"});
    Argument argument{.name = read_name(table.require("name", R"("x")")), .type = read_type(table)};
    refuse_strays(table, argument.type);
    const auto size = table.find("size");
    const auto shape = table.find("shape");
    const bool is_single = size || argument.type == NumberType::choice;
    if (shape || !(is_single || argument.type == NumberType::boolean)) {
        argument.axes = sizes.shape(table.require("shape", R"(["n"], or [] for one number)"));
    }
    if (is_single && !argument.axes.empty()) {
        shape->refuse(fmt::format("a {} is one value; remove `shape`", size ? "size" : "choice"));
    }
    if (size) {
        argument.size = sizes.size(*size);
    } else if (argument.type == NumberType::index) {
        argument.of = sizes.axis(table.require("of", R"("n")"));
    } else if (argument.type == NumberType::boolean) {
        argument.high = 1;
    } else if (argument.type == NumberType::choice) {
        argument.choices = read_choices(table.require("of", R"(["mean", "max"])"));
        argument.high = static_cast<double>(argument.choices.size() - 1);
    } else {
        read_range(table, precision, argument);
    }
    if (const auto also = table.find("also")) {
        argument.also = read_also(*also, precision, {argument.low, argument.high});
    }
    return argument;
}

// Gives the shapes as they were written: each argument's, and then the result's if there is one.
std::vector<TomlValue> read_shapes(const TomlValue& manifest, Precision precision,
                                   SizeReader& sizes, Signature& signature) {
    const TomlValue arguments =
        manifest.require("arguments", R"([{ name = "x", shape = ["n"], range = [-100, 100] }])");
    const std::string wanted =
        fmt::format("1 to {} tables, each under its own [[arguments]]", most_arguments);
    const std::vector<TomlValue> tables = arguments.list(wanted);
    if (tables.empty() || tables.size() > most_arguments) {
        arguments.must_be(wanted);
    }
    std::vector<TomlValue> shapes;
    for (const TomlValue& table : tables) {
        Argument argument = read_argument(table, sizes, precision);
        if (is_trial_member(argument.name) ||
            std::ranges::find(signature.arguments, argument.name, &Argument::name) !=
                signature.arguments.end()) {
            table.require("name", "")
                .refuse(fmt::format("the name `{}` is taken; choose another", argument.name));
        }
        signature.arguments.push_back(std::move(argument));
        shapes.push_back(table.find("shape").value_or(table));
    }
    const auto result = manifest.find("result");
    signature.has_free_result = !result;
    if (result) {
        signature.result = sizes.shape(shapes.emplace_back(*result));
    }
    return shapes;
}

Signature read_without(const std::vector<std::string>& left_out, const TomlValue& manifest,
                       Precision precision) {
    Signature signature{.function = read_name(manifest.require("function", R"("my_function")"))};
    SizeReader sizes(manifest, left_out, signature);
    const std::vector<TomlValue> shapes = read_shapes(manifest, precision, sizes, signature);
    // The sizes at the top of a manifest serve all its parts, and a part may need only some.
    if (left_out.empty() && manifest.inherits("sizes")) {
        if (const std::vector<std::string> unused = unused_sizes(signature); !unused.empty()) {
            return read_without(unused, manifest, precision);
        }
    }
    sizes.check(shapes);
    // Only now is it known which sizes are axes, and so cannot be 0.
    for (Argument& argument : signature.arguments) {
        if (argument.size) {
            argument.low = static_cast<double>(signature.sizes[*argument.size].least);
            argument.high = static_cast<double>(signature.sizes[*argument.size].most);
        }
    }
    return signature;
}

}  // namespace

Signature read_signature(const TomlValue& manifest, Precision precision) {
    return read_without({}, manifest, precision);
}

}  // namespace lookback
