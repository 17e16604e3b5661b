#include "judge/languages/gcc/cpp_headers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "judge/support/cache.hpp"
#include "judge/support/crypto.hpp"
#include "judge/support/lists.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

constexpr std::string_view all_headers = "bits/stdc++.h";

// Precompiling costs about as much as reading the headers three times.
constexpr int uses_to_precompile = 3;

// The standard lets these come in any order, and any number of times.
bool is_standard(std::string_view header) {
    return is_one_of(
        header,
        {all_headers,     "algorithm",   "array",     "assert.h", "bitset",      "cassert",
         "cctype",        "cfloat",      "chrono",    "climits",  "cmath",       "complex",
         "concepts",      "cstddef",     "cstdint",   "cstdio",   "cstdlib",     "cstring",
         "ctime",         "deque",       "exception", "float.h",  "format",      "fstream",
         "functional",    "iomanip",     "iostream",  "iterator", "limits",      "limits.h",
         "list",          "map",         "math.h",    "memory",   "numbers",     "numeric",
         "optional",      "queue",       "random",    "ranges",   "set",         "span",
         "sstream",       "stack",       "stdexcept", "stdio.h",  "stdlib.h",    "string",
         "string.h",      "string_view", "thread",    "tuple",    "type_traits", "unordered_map",
         "unordered_set", "utility",     "valarray",  "vector"});
}

}  // namespace

SourceFile header_including(const Headers& headers) {
    return {own_folder + "supplied.h",
            fmt::format("#include <{}>\n", fmt::join(headers, ">\n#include <"))};
}

Headers costly_headers(const Headers& opening) {
    const std::set<std::string_view> block(opening.begin(),
                                           std::ranges::find_if_not(opening, is_standard));
    if (block.contains(all_headers)) {
        return {std::string(all_headers)};
    }
    Headers costly;
    for (const char* header : {"algorithm", "cmath", "iostream", "math.h", "vector"}) {
        if (block.contains(header)) {
            costly.emplace_back(header);
        }
    }
    // Each of these brings most of the later ones with it, so only the first is worth having.
    for (const std::string_view header : {"iomanip", "iostream", "stdexcept", "string"}) {
        if (block.contains(header)) {
            if (header != "iostream") {
                costly.emplace_back(header);
            }
            break;
        }
    }
    return costly;
}

void use_precompiled(Compilation& compilation, const Headers& headers, const Toolchain& gcc,
                     std::vector<std::string> options, const Containment& containment) {
    const SourceFile header{own_folder + "opening.hpp", header_including(headers).contents};
    const std::string key =
        digest({gcc.identity, header.contents, fmt::to_string(fmt::join(options, " "))});
    if (headers.empty() || !cache::count_use(key, uses_to_precompile)) {
        return;
    }
    append(options, {"-x", "c++-header", header.name, "-o", compiler_output});
    const auto file = cache::find_or_make_file(key, [&] {
        return run_compiler(gcc, {{header}, options}, containment, trusted_compiler_limits).output;
    });
    if (file) {
        compilation.files.push_back(header);
        compilation.links.emplace_back(header.name + ".gch", *file);
        compilation.arguments.insert(compilation.arguments.begin(), {"-include", header.name});
    }
}

}  // namespace lookback
