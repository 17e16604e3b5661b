#include "judge/languages/literals.hpp"

#include <fmt/format.h>

#include <cmath>
#include <span>

#include "judge/support/text.hpp"
#include "solution/numbers.hpp"

namespace lookback {
namespace {

std::string entry_literal(double entry, const Argument& argument, const ArraySyntax& syntax) {
    if (argument.type == NumberType::choice) {
        return '"' + argument.choices.at(static_cast<std::size_t>(entry)) + '"';
    }
    if (argument.type == NumberType::boolean) {
        return std::string(entry != 0 ? syntax.truth : syntax.falsehood);
    }
    if (std::isinf(entry)) {
        return fmt::format("{}{}", entry < 0 ? "-" : "", syntax.infinity);
    }
    if (argument.type != NumberType::real) {
        return std::to_string(static_cast<long long>(entry));
    }
    const std::string text = format_number(entry);
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

std::string array_literal(std::span<const double> entries, std::span<const std::size_t> extents,
                          const Argument& argument, const ArraySyntax& syntax) {
    if (extents.empty()) {
        return entry_literal(entries.front(), argument, syntax);
    }
    std::string text(syntax.open);
    const std::size_t stride = entries.size() / extents.front();
    for (std::size_t start = 0; start < entries.size(); start += stride) {
        text += start == 0 ? "" : ", ";
        text += array_literal(entries.subspan(start, stride), extents.subspan(1), argument, syntax);
    }
    return text.append(syntax.close);
}

// "a number", "d numbers" or "n x d numbers".
std::string axes_in_words(const Signature& signature, const std::vector<Axis>& axes,
                          std::string_view noun) {
    return axes.empty() ? fmt::format("one {}", noun)
                        : fmt::format("{} {}s", shape_literal(signature, axes, " x "), noun);
}

std::string argument_in_words(const Signature& signature, const Argument& argument) {
    if (argument.type == NumberType::choice) {
        return fmt::format("one of \"{}\"", fmt::join(argument.choices, "\", \""));
    }
    std::string text = axes_in_words(signature, argument.axes,
                                     argument.type == NumberType::real      ? "number"
                                     : argument.type == NumberType::boolean ? "boolean"
                                                                            : "integer");
    if (argument.type == NumberType::index) {
        text += fmt::format(" from 0 to {} - 1", length_literal(signature, argument.of));
    } else if (argument.size && signature.sizes[*argument.size].name != argument.name) {
        text += ", " + signature.sizes[*argument.size].name;
    } else if (!argument.also.empty()) {
        text += fmt::format(", which may be {}", fmt::join(argument.also, " or "));
    }
    return text;
}

std::string plain_name(std::string_view name) {
    return ascii_lowercase(replaced(name, "_", ""));
}

}  // namespace

std::string argument_literal(const Signature& signature, const Input& input, std::size_t argument,
                             const ArraySyntax& syntax) {
    const Argument& declared = signature.arguments[argument];
    return array_literal(input.arguments[argument], input.extents(declared.axes), declared, syntax);
}

std::string comma_list(const Signature& signature,
                       const std::function<std::string(const Argument&, std::size_t)>& spell) {
    std::string text;
    for (std::size_t place = 0; place < signature.arguments.size(); ++place) {
        text.append(place == 0 ? "" : ", ").append(spell(signature.arguments[place], place));
    }
    return text;
}

std::string call_literal(std::string_view name, const Signature& signature, const Input& input,
                         const ArraySyntax& syntax) {
    const auto value = [&](const Argument&, std::size_t place) {
        return argument_literal(signature, input, place, syntax);
    };
    return fmt::format("{}({})", name, comma_list(signature, value));
}

std::string length_literal(const Signature& signature, const Axis& axis) {
    return axis.size ? signature.sizes[*axis.size].name : std::to_string(axis.constant);
}

std::string shape_literal(const Signature& signature, const std::vector<Axis>& axes,
                          std::string_view times) {
    std::vector<std::string> lengths;
    for (const Axis& axis : axes) {
        const bool is_formula = axis.size && !signature.sizes[*axis.size].has_own_name();
        const std::string length = length_literal(signature, axis);
        lengths.push_back(is_formula && axes.size() > 1 ? '(' + length + ')' : length);
    }
    return fmt::to_string(fmt::join(lengths, times));
}

std::string variable_name(const std::string& name, Words keywords) {
    return is_one_of(name, keywords) ? name + '_' : name;
}

std::string nested_type(std::string_view before, std::string_view entry, std::string_view after,
                        std::size_t axes) {
    return axes == 0
               ? std::string(entry)
               : fmt::format("{}{}{}", before, nested_type(before, entry, after, axes - 1), after);
}

std::string shapes_comment(const Signature& signature, std::string_view mark) {
    std::string text;
    for (const Argument& argument : signature.arguments) {
        text +=
            fmt::format("{} {}: {}\n", mark, argument.name, argument_in_words(signature, argument));
    }
    for (const Size& size : signature.sizes) {
        if (size.is_computed() && size.has_own_name()) {
            text += fmt::format("{} {} = {}\n", mark, size.name, size.formula);
        }
    }
    return signature.has_free_result
               ? text
               : text +
                     fmt::format("{} The result: {}\n", mark,
                                 axes_in_words(signature, signature.result, signature.entry_noun));
}

bool same_name(std::string_view one, std::string_view other) {
    return plain_name(one) == plain_name(other);
}

bool mentions_name(std::string_view text, std::string_view name) {
    return has_word(plain_name(text), plain_name(name));
}

}  // namespace lookback
