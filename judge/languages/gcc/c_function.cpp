#include "judge/languages/gcc/c_function.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <vector>

#include "judge/languages/entry_type.hpp"
#include "judge/languages/gcc/c_sizes.hpp"

namespace lookback {
namespace {

// The submission's macros apply to this code, so its names have a prefix.
constexpr std::string_view c_main_pattern = R"(
#undef int
#undef double
#include <stdio.h>
#include <stdlib.h>
#pragma GCC diagnostic error "-Wincompatible-pointer-types"
#pragma GCC diagnostic error "-Wint-conversion"
#pragma GCC diagnostic error "-Wimplicit-function-declaration"
#pragma GCC diagnostic ignored "-Wunused-result"
#define LOOKBACK_EACH(index, count) for (int index = 0; index < (count); index++)
static double lookback_number(void) {{
    double lookback_read = 0;
    scanf("%lf", &lookback_read);
    return lookback_read;
}}
int main(void) {{
{}    return 0;
}}
)";

// Statements that read the argument, and what to pass for it.
std::string read_c_argument(const CSizes& sizes, const Argument& argument,
                            std::vector<std::string>& passed) {
    const std::string name = "lookback_" + std::to_string(passed.size());
    passed.push_back(argument.size ? sizes.length({argument.size}) : name);
    if (argument.size) {
        return {};
    }
    if (!argument.choices.empty()) {
        return read_c_word(argument, name);
    }
    std::string_view pattern = "    {type} {name} = lookback_number();\n";
    if (argument.axes.size() == 1) {
        pattern = R"(    {type}* {name} = calloc({rows}, sizeof({type}));
    LOOKBACK_EACH(lookback_i, {rows}) {name}[lookback_i] = lookback_number();
)";
        passed.push_back(sizes.length(argument.axes[0]));
    } else if (argument.axes.size() == 2) {
        pattern = R"(    {type}** {name} = calloc({rows}, sizeof({type}*));
    int* {name}_widths = calloc({rows}, sizeof(int));
    LOOKBACK_EACH(lookback_i, {rows}) {{
        {name}_widths[lookback_i] = {width};
        {name}[lookback_i] = calloc({width}, sizeof({type}));
        LOOKBACK_EACH(lookback_j, {width}) {name}[lookback_i][lookback_j] = lookback_number();
    }}
)";
        passed.insert(passed.end(), {sizes.length(argument.axes[0]), name + "_widths"});
    }
    const bool is_array = !argument.axes.empty();
    return fmt::format(
        fmt::runtime(pattern), fmt::arg("name", name),
        fmt::arg("type", type_name(argument, {"double", "int", "long long", "_Bool"})),
        fmt::arg("rows", is_array ? sizes.length(argument.axes.front()) : ""),
        fmt::arg("width", is_array ? sizes.length(argument.axes.back()) : ""));
}

// Statements that make the call and print its result, by the result's axes.
constexpr std::array<std::string_view, 3> c_call_patterns{
    R"(    printf("%.17g\n", (double){}({}));
)",
    R"(    int lookback_rows = 0;
    const __auto_type lookback_result = {}({}, &lookback_rows);
    LOOKBACK_EACH(lookback_i, lookback_rows) printf("%.17g\n", (double)lookback_result[lookback_i]);
)",
    R"(    int lookback_rows = 0, *lookback_widths = 0;
    const __auto_type lookback_result = {}({}, &lookback_rows, &lookback_widths);
    LOOKBACK_EACH(lookback_i, lookback_rows) LOOKBACK_EACH(lookback_j, lookback_widths[lookback_i])
        printf("%.17g\n", (double)lookback_result[lookback_i][lookback_j]);
)"};

}  // namespace

std::optional<std::string> main_calling_c_function(const std::string& function,
                                                   const Signature& signature) {
    const auto is_too_deep = [](const std::vector<Axis>& axes) {
        return axes.size() >= c_call_patterns.size();
    };
    if (is_too_deep(signature.result) ||
        std::ranges::any_of(signature.arguments, is_too_deep, &Argument::axes)) {
        return std::nullopt;
    }
    const CSizes sizes{signature, [](const std::string& name) { return "lookback_size_" + name; },
                       "__builtin_"};
    std::string body = sizes.declarations();
    std::vector<std::string> passed;
    for (const Argument& argument : signature.arguments) {
        body += read_c_argument(sizes, argument, passed);
    }
    body += fmt::format(fmt::runtime(c_call_patterns.at(signature.result.size())), function,
                        fmt::join(passed, ", "));
    return fmt::format(c_main_pattern, body);
}

std::string read_c_word(const Argument& argument, const std::string& name) {
    const std::size_t room = std::ranges::max(argument.choices, {}, &std::string::size).size() + 1;
    return fmt::format("    char {0}[{1}];\n    scanf(\"%s\", {0});\n", name, room);
}

}  // namespace lookback
