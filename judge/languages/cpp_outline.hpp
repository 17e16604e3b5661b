#pragma once

#include <set>
#include <string>
#include <string_view>

namespace lookback {

// What a C++ file declares, as far as braces and names can tell. The compiler has the last word.
struct CppOutline {
    // Expressions that might call the function, such as `Solution().attentionWeights`.
    std::set<std::string> callees;
    bool has_main = false;
};

CppOutline outline_cpp(std::string_view code);

}  // namespace lookback
