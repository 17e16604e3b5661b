#include "judge/languages/literals.hpp"

#include <fmt/format.h>

#include <cctype>
#include <span>

#include "judge/support/text.hpp"
#include "solution/numbers.hpp"

namespace lookback {
namespace {

std::string entry_literal(double entry, NumberType type) {
    if (type != NumberType::real) {
        return std::to_string(static_cast<long long>(entry));
    }
    const std::string text = format_number(entry);
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

std::string array_literal(std::span<const double> entries, std::span<const std::size_t> extents,
                          NumberType type, const ArraySyntax& syntax) {
    if (extents.empty()) {
        return entry_literal(entries.front(), type);
    }
    std::string text(syntax.open);
    const std::size_t stride = entries.size() / extents.front();
    for (std::size_t start = 0; start < entries.size(); start += stride) {
        text += start == 0 ? "" : ", ";
        text += array_literal(entries.subspan(start, stride), extents.subspan(1), type, syntax);
    }
    return text.append(syntax.close);
}

// "a number", "d numbers" or "n x d numbers".
std::string axes_in_words(const Signature& signature, const std::vector<Axis>& axes,
                          std::string_view noun) {
    if (axes.empty()) {
        return fmt::format("one {}", noun);
    }
    std::vector<std::string> lengths;
    lengths.reserve(axes.size());
    for (const Axis& axis : axes) {
        lengths.push_back(length_literal(signature, axis));
    }
    return fmt::format("{} {}s", fmt::join(lengths, " x "), noun);
}

}  // namespace

std::string argument_literal(const Signature& signature, const Input& input, std::size_t argument,
                             const ArraySyntax& syntax) {
    const Argument& declared = signature.arguments[argument];
    return array_literal(input.arguments[argument], input.extents(declared.axes), declared.type,
                         syntax);
}

std::string call_literal(std::string_view name, const Signature& signature, const Input& input,
                         const ArraySyntax& syntax) {
    std::vector<std::string> arguments;
    while (arguments.size() < signature.arguments.size()) {
        arguments.push_back(argument_literal(signature, input, arguments.size(), syntax));
    }
    return fmt::format("{}({})", name, fmt::join(arguments, ", "));
}

std::string length_literal(const Signature& signature, const Axis& axis) {
    return axis.size ? signature.sizes[*axis.size].name : std::to_string(axis.constant);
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
        const bool whole = argument.type != NumberType::real;
        text += fmt::format("{} {}: {}", mark, argument.name,
                            axes_in_words(signature, argument.axes, whole ? "integer" : "number"));
        if (argument.type == NumberType::index) {
            text += fmt::format(" from 0 to {} - 1", length_literal(signature, argument.of));
        }
        text += '\n';
    }
    return text + fmt::format("{} The result: {}\n", mark,
                              axes_in_words(signature, signature.result, signature.entry_noun));
}

bool same_name(std::string_view one, std::string_view other) {
    return ascii_lowercase(replaced(one, "_", "")) == ascii_lowercase(replaced(other, "_", ""));
}

bool mentions_name(std::string_view text, std::string_view name) {
    const std::string plain_text = ascii_lowercase(replaced(text, "_", ""));
    const std::string plain_name = ascii_lowercase(replaced(name, "_", ""));
    const auto is_letter_at = [&](std::size_t at) {
        return at < plain_text.size() &&
               std::isalnum(static_cast<unsigned char>(plain_text[at])) != 0;
    };
    for (auto at = plain_text.find(plain_name); at != std::string::npos;
         at = plain_text.find(plain_name, at + 1)) {
        if (!is_letter_at(at - 1) && !is_letter_at(at + plain_name.size())) {
            return true;
        }
    }
    return false;
}

}  // namespace lookback
