#include "judge/classroom/code_signs.hpp"

#include <algorithm>

#include "judge/support/text.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

// How far from the function's name to look, which keeps a search linear in the file's size.
constexpr std::size_t reach = 400;

// Whether `after` is a parameter list and then the start of a body.
bool opens_body(std::string_view after) {
    int depth = 0;
    for (std::size_t at = 0; after.starts_with('(') && at < after.size(); ++at) {
        depth += static_cast<int>(after[at] == '(') - static_cast<int>(after[at] == ')');
        if (depth == 0) {
            const std::string_view rest = trimmed(after.substr(at + 1));
            return starts_with_any(rest, {"{", "const {", "const{", "const\n", "const noexcept",
                                          "noexcept", "throws", "->"});
        }
    }
    return false;
}

bool is_definition(std::string_view before, std::string_view after, Language language) {
    before = trimmed(before.substr(before.rfind('\n') + 1));
    after = trimmed(after);
    if (starts_with_any(before, {"#", "//", "/*", "* "})) {
        return false;
    }
    if (ends_with_any(before, {"def", "function"})) {
        return after.starts_with('(');
    }
    if (starts_with_any(after, {"=", ":"})) {
        const std::string_view value = trimmed(after.substr(1));
        return starts_with_any(value, {"lambda", "function", "async", "[]", "[&]"}) ||
               (language == Language::javascript && value.starts_with('('));
    }
    return language != Language::python && opens_body(after);
}

}  // namespace

bool defines_function(std::string_view code, Language language) {
    for (const std::string_view name : {"attentionWeights", "attention_weights"}) {
        for (auto at = code.find(name); at != code.npos; at = code.find(name, at + 1)) {
            const std::size_t start = at - std::min(at, reach);
            const bool ends_longer_name = at > 0 && code[at - 1] == '_';
            if (!ends_longer_name &&
                is_definition(code.substr(start, at - start), code.substr(at + name.size(), reach),
                              language)) {
                return true;
            }
        }
    }
    return false;
}

bool reads_input(std::string_view code) {
    return contains_any(code, {"stdin", "input()", "open(0", "readFileSync(0", "cin >>", "cin>>",
                               "std::cin", "scanf", "System.in"});
}

std::set<std::string_view> imported_words(std::string_view code) {
    std::set<std::string_view> words;
    for (const std::string_view line : pieces(code, "\r\n")) {
        if (starts_with_any(trimmed(line), {"import ", "from ", "#include", "} from "}) ||
            contains_any(line, {"require("})) {
            const auto found = pieces(line, " \t\"'<>(){},;./");
            words.insert(found.begin(), found.end());
        }
    }
    return words;
}

}  // namespace lookback
