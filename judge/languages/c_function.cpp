#include "judge/languages/c_function.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <vector>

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
#pragma GCC diagnostic ignored "-Wunused-result"
#define LOOKBACK_EACH(index, count) for (int index = 0; index < (count); index++)
int main(void) {{
{}    return 0;
}}
)";

std::string c_length(const Axis& axis) {
    return axis.size ? fmt::format("lookback_size{}", *axis.size) : std::to_string(axis.constant);
}

// Statements that read the argument, and what to pass for it.
std::string read_c_argument(const Argument& argument, std::vector<std::string>& passed) {
    const bool real = argument.type == NumberType::real;
    const std::string name = "lookback_" + std::to_string(passed.size());
    passed.push_back(name);
    std::string_view pattern = R"(    {type} {name};
    scanf("{format}", &{name});
)";
    if (argument.axes.size() == 1) {
        pattern = R"(    {type}* {name} = calloc({rows}, sizeof({type}));
    LOOKBACK_EACH(lookback_i, {rows}) scanf("{format}", &{name}[lookback_i]);
)";
        passed.push_back(c_length(argument.axes[0]));
    } else if (argument.axes.size() == 2) {
        pattern = R"(    {type}** {name} = calloc({rows}, sizeof({type}*));
    int* {name}_widths = calloc({rows}, sizeof(int));
    LOOKBACK_EACH(lookback_i, {rows}) {{
        {name}_widths[lookback_i] = {width};
        {name}[lookback_i] = calloc({width}, sizeof({type}));
        LOOKBACK_EACH(lookback_j, {width}) scanf("{format}", &{name}[lookback_i][lookback_j]);
    }}
)";
        passed.insert(passed.end(), {c_length(argument.axes[0]), name + "_widths"});
    }
    const bool is_array = !argument.axes.empty();
    return fmt::format(fmt::runtime(pattern), fmt::arg("type", real ? "double" : "int"),
                       fmt::arg("format", real ? "%lf" : "%d"), fmt::arg("name", name),
                       fmt::arg("rows", is_array ? c_length(argument.axes.front()) : ""),
                       fmt::arg("width", is_array ? c_length(argument.axes.back()) : ""));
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
    std::string body;
    for (std::size_t size = 0; size < signature.sizes.size(); ++size) {
        body += fmt::format("    int {0};\n    scanf(\"%d\", &{0});\n", c_length({size}));
    }
    std::vector<std::string> passed;
    for (const Argument& argument : signature.arguments) {
        body += read_c_argument(argument, passed);
    }
    body += fmt::format(fmt::runtime(c_call_patterns.at(signature.result.size())), function,
                        fmt::join(passed, ", "));
    return fmt::format(c_main_pattern, body);
}

}  // namespace lookback
