#include "judge/languages/gcc/cpp_headers.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/support/cache.hpp"
#include "judge/support/crypto.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

constexpr std::string_view all_headers = "bits/stdc++.h";

// Precompiling costs about as much as three readings of the headers.
constexpr int uses_to_precompile_core = 3;
// A larger part of a block saves less on top of that.
constexpr int uses_to_precompile_costly = 4;
constexpr int uses_to_precompile_block = 8;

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

// Blocks differ from student to student, but most of their cost is in these few.
bool is_core(std::string_view header) {
    return is_one_of(header, {all_headers, "algorithm", "cmath", "iostream", "math.h", "vector"});
}

// The core, and the first of those that bring strings or streams with them. The later ones add
// little.
Headers costly_part(const Headers& block) {
    Headers costly;
    std::ranges::copy_if(block, std::back_inserter(costly), is_core);
    for (const char* header : {"iomanip", "iostream", "stdexcept", "string"}) {
        if (std::ranges::count(block, header) > 0) {
            if (!is_core(header)) {
                costly.emplace_back(header);
            }
            break;
        }
    }
    return costly;
}

// The leading standard headers, in the one order that all blocks like it share.
Headers standard_block(const Headers& opening) {
    Headers block(opening.begin(), std::ranges::find_if_not(opening, is_standard));
    if (std::ranges::find(block, all_headers) != block.end()) {
        return {std::string(all_headers)};
    }
    std::ranges::sort(block);
    block.erase(std::unique(block.begin(), block.end()), block.end());
    return block;
}

}  // namespace

SourceFile header_including(const Headers& headers) {
    return {own_folder + "supplied.h",
            fmt::format("#include <{}>\n", fmt::join(headers, ">\n#include <"))};
}

void use_precompiled_opening(Compilation& compilation, const Headers& opening, const Toolchain& gcc,
                             const std::vector<std::string>& options,
                             const Containment& containment) {
    const auto use = [&](const Headers& headers, int uses_needed) {
        const SourceFile header{own_folder + "opening.hpp", header_including(headers).contents};
        Compilation precompilation{{header}, options};
        precompilation.arguments.insert(precompilation.arguments.end(),
                                        {"-x", "c++-header", header.name, "-o", compiler_output});
        const std::string key =
            digest({gcc.identity, header.contents, fmt::format("{}", fmt::join(options, " "))});
        if (headers.empty() || !cache::count_use(key, uses_needed)) {
            return false;
        }
        const auto file = cache::find_or_make_file(key, [&] {
            return run_compiler(gcc, precompilation, containment, trusted_compiler_limits).output;
        });
        if (file) {
            compilation.files.push_back(header);
            compilation.links.emplace_back(header.name + ".gch", *file);
            compilation.arguments.insert(compilation.arguments.begin(), {"-include", header.name});
        }
        return file.has_value();
    };
    const Headers block = standard_block(opening);
    Headers core;
    std::ranges::copy_if(block, std::back_inserter(core), is_core);
    const Headers costly = costly_part(block);
    const bool has_larger =
        (block.size() > costly.size() && use(block, uses_to_precompile_block)) ||
        (costly.size() > core.size() && use(costly, uses_to_precompile_costly));
    if (!has_larger) {
        use(core, uses_to_precompile_core);
    }
}

}  // namespace lookback
