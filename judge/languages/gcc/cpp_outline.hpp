#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace lookback {

// A function, a method, or a variable that holds a lambda.
struct CppFunction {
    std::string name;
    std::string parameters;  // as written, with their parentheses
    std::string scope;       // its namespaces and classes: "", "ml" or "ml::Solution"
    bool in_class = false;
    bool in_class_template = false;
    bool is_static = false;
    bool returns_void = false;
    bool has_body = false;
    // They are given in full, and none has a type that a template or `auto` leaves open.
    bool has_plain_parameters = false;
};

// What a C or C++ file declares, as far as braces and names can tell. It only proposes what to
// compile: the compiler has the last word.
struct CppOutline {
    // The headers of the `#include <…>` lines that come before anything else, in their order.
    std::vector<std::string> opening_headers;
    std::vector<std::string> quoted_includes;  // without their folders
    std::vector<CppFunction> functions;
    bool mentions_std = false;
    bool uses_namespace_std = false;

    // Null if there is none.
    const CppFunction* main() const;
};

CppOutline outline_cpp(std::string_view code);

}  // namespace lookback
