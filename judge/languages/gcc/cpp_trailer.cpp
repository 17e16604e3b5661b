// The submission's macros apply to the trailer, so it uses no plain name, nor `int` or `double`.
#include "judge/languages/gcc/cpp_trailer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "judge/languages/entry_type.hpp"

namespace lookback {
namespace {

// Lets the adapter try calls to one function. Each expression depends on the template's types, so a
// call that does not fit is passed over instead of being an error.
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
#if defined _GLIBCXX_STRING && !defined string
#define lookback_string ::std::string
#else
#define lookback_string Text
#endif
::lookback_adapter::Text lookback_adapter::word_at(Length lookback_argument, Length lookback_place) {{
    const Length lookback_starts[] = {{{}}};
    const Text lookback_words[] = {{{}""}};
    return lookback_words[lookback_starts[lookback_argument] + lookback_place];
}}
::lookback_adapter::Function lookback_adapter::function_at(Length lookback_place) {{
    const Function lookback_functions[] = {{{}}};
    return lookback_functions[lookback_place];
}}
)";

// A function of plain numbers may share its name with one of the library, such as erf. The compiler
// would then choose whichever suits a double best. So it is passed just the types that it declares.
bool may_overload_library(const CppFunction& function, const Signature& signature) {
    return function.scope.empty() && function.has_plain_parameters &&
           std::ranges::all_of(signature.arguments,
                               [](const Argument& one) { return one.axes.empty(); });
}

std::string callee_struct(const CppFunction& function, std::size_t place,
                          const Signature& signature) {
    std::string model;
    std::string name =
        fmt::format("{}{}::{}", function.scope.empty() ? "" : "::", function.scope, function.name);
    std::string callee = name;
    if (function.in_class) {
        const std::string type = fmt::format(
            "::lookback_adapter::Same<struct ::{}{}, lookback_types...>::Type", function.scope,
            function.in_class_template ? "<::lookback_adapter::Real>" : "");
        name = fmt::format("{}::{}", type, function.name);
        callee = function.is_static ? name : fmt::format("typename {}().{}", type, function.name);
    } else if (may_overload_library(function, signature)) {
        name = fmt::format("lookback_model_{}", place);
        model = fmt::format("void {}{};", name, function.parameters);
    }
    return model + fmt::format(callee_pattern, fmt::arg("place", place), fmt::arg("callee", callee),
                               fmt::arg("name", name));
}

}  // namespace

std::string function_trailer(std::span<const CppFunction> functions, const Signature& signature) {
    std::vector<std::string> arguments;
    std::vector<std::size_t> word_starts{0};
    std::string words;
    for (const Argument& argument : signature.arguments) {
        arguments.push_back(fmt::format("Argument<{}, {}, {}, lookback_string>", arguments.size(),
                                        argument.axes.size(),
                                        static_cast<int>(entry_type(argument))));
        word_starts.push_back(word_starts.back() + argument.choices.size());
        for (const std::string& word : argument.choices) {
            words += fmt::format("\"{}\", ", word);
        }
    }
    std::string text;
    std::vector<std::string> table;
    for (const CppFunction& function : functions) {
        text += callee_struct(function, table.size(), signature);
        table.push_back(
            fmt::format("Caller<lookback_callee_{}, lookback_vector, {}>::fitting_call()",
                        table.size(), fmt::join(arguments, ", ")));
    }
    return text +
           fmt::format(table_pattern, fmt::join(word_starts, ", "), words, fmt::join(table, ", "));
}

}  // namespace lookback
