// The submission's macros apply to the trailer, so it uses no plain name, nor `int` or `double`.
#include "judge/languages/cpp_trailer.hpp"

#include <fmt/format.h>

#include <vector>

namespace lookback {
namespace {

// Each expression depends on the template's types, so that one that is not valid is no error.
constexpr std::string_view callee_pattern = R"(
struct lookback_callee_{place} {{
    template <typename... lookback_types>
    static auto lookback_call(lookback_types&&... lookback_values)
        -> decltype({callee}(static_cast<lookback_types&&>(lookback_values)...));
    template <typename... lookback_types>
    static void lookback_send(lookback_types&&... lookback_values) {{
        {callee}(static_cast<lookback_types&&>(lookback_values)...), ::lookback_adapter::Sender();
    }}
    template <typename... lookback_types>
    static auto lookback_parameters(lookback_types... lookback_tag)
        -> decltype(::lookback_adapter::parameters_of(lookback_tag..., &{name}));
}};
)";

constexpr std::string_view table_pattern = R"(
#if defined _GLIBCXX_VECTOR && !defined vector
#define lookback_vector ::std::vector
#else
#define lookback_vector NoVector
#endif
::lookback_adapter::Function lookback_adapter::function_at(Length lookback_place) {{
    const Function lookback_functions[] = {{{}}};
    return lookback_functions[lookback_place];
}}
)";

std::string callee_struct(const CppFunction& function, std::size_t place) {
    std::string name =
        fmt::format("{}{}::{}", function.scope.empty() ? "" : "::", function.scope, function.name);
    std::string callee = name;
    if (function.in_class) {
        const std::string type = fmt::format(
            "::lookback_adapter::Same<struct ::{}{}, lookback_types...>::Type", function.scope,
            function.in_class_template ? "<::lookback_adapter::Real>" : "");
        name = fmt::format("{}::{}", type, function.name);
        callee = function.is_static ? name : fmt::format("typename {}().{}", type, function.name);
    }
    return fmt::format(callee_pattern, fmt::arg("place", place), fmt::arg("callee", callee),
                       fmt::arg("name", name));
}

}  // namespace

std::string function_trailer(std::span<const CppFunction> functions, const Signature& signature) {
    std::vector<std::string> arguments;
    for (const Argument& argument : signature.arguments) {
        arguments.push_back(fmt::format("Argument<{}, {}, {}>", arguments.size(),
                                        argument.axes.size(), argument.type != NumberType::real));
    }
    std::string text;
    std::vector<std::string> table;
    for (const CppFunction& function : functions) {
        text += callee_struct(function, table.size());
        table.push_back(
            fmt::format("Caller<lookback_callee_{}, lookback_vector, {}>::fitting_call()",
                        table.size(), fmt::join(arguments, ", ")));
    }
    return text + fmt::format(table_pattern, fmt::join(table, ", "));
}

}  // namespace lookback
