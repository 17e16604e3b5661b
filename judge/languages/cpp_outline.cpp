#include "judge/languages/cpp_outline.hpp"

#include <algorithm>
#include <cctype>
#include <vector>

namespace lookback {
namespace {

bool is_word_character(char character) {
    return std::isalnum(static_cast<unsigned char>(character)) != 0 || character == '_';
}

std::size_t length_through(std::string_view code, std::string_view end, std::size_t from) {
    const std::size_t at = code.find(end, from);
    return at == std::string_view::npos ? code.size() : at + end.size();
}

// Through the next `end` or line feed that no backslash escapes.
std::size_t length_unescaped(std::string_view code, char end) {
    std::size_t at = 1;
    while (at < code.size() && code[at] != end && code[at] != '\n') {
        at += code[at] != '\\' ? 1 : 2;
    }
    return std::min(at + 1, code.size());
}

// Takes the next word, punctuation mark, literal, comment or preprocessor line.
std::string_view take_token(std::string_view& code) {
    std::size_t length = 1;
    if (code.starts_with("//") || code.starts_with('#')) {
        length = length_unescaped(code, '\n');
    } else if (code.starts_with("/*")) {
        length = length_through(code, "*/", 2);
    } else if (code.starts_with("R\"")) {
        const std::string_view mark = code.substr(2, 17);
        length = length_through(code, ")" + std::string(mark.substr(0, mark.find('('))) + '"', 2);
    } else if (code.front() == '"' || code.front() == '\'') {
        length = length_unescaped(code, code.front());
    } else if (is_word_character(code.front())) {
        const bool number = std::isdigit(static_cast<unsigned char>(code.front())) != 0;
        while (length < code.size() &&
               (is_word_character(code[length]) || (number && code[length] == '\''))) {
            ++length;
        }
    }
    const std::string_view token = code.substr(0, length);
    code.remove_prefix(length);
    return token;
}

// What an opening brace belongs to.
struct Scope {
    enum Kind { body, space, type } kind = body;
    std::string name;  // ends in "::" unless empty
};

constexpr std::size_t most_callees = 8;
constexpr std::size_t deepest_scope = 8;

std::string callee(const std::vector<Scope>& scopes, std::string_view function) {
    std::string path;
    for (const Scope& scope : scopes) {
        path += scope.name;
    }
    if (!path.empty() && scopes.back().kind == Scope::type) {
        path.replace(path.size() - 2, 2, "().");
    }
    return path.append(function);
}

}  // namespace

CppOutline outline_cpp(std::string_view code) {
    CppOutline outline;
    std::vector<Scope> scopes;
    std::size_t body_depth = 0;
    Scope next;
    while (!code.empty()) {
        const std::string_view token = take_token(code);
        if (token == "{") {
            if (body_depth > 0 || next.kind == Scope::body || scopes.size() == deepest_scope) {
                ++body_depth;
            } else {
                scopes.push_back(next);
            }
            next = {};
        } else if (token == "}" && body_depth > 0) {
            --body_depth;
        } else if (token == "}" && !scopes.empty()) {
            scopes.pop_back();
        } else if (body_depth > 0) {
            continue;
        } else if (token == ";" || token == "(") {
            next = {};
        } else if (token == "namespace" || token == "class" || token == "struct") {
            next = {token == "namespace" ? Scope::space : Scope::type};
        } else if (token == "\"C\"" || token == "\"C++\"") {
            next = {Scope::space};
        } else if (token == "attentionWeights" || token == "attention_weights") {
            if (outline.callees.size() < most_callees) {
                outline.callees.insert(callee(scopes, token));
            }
        } else if (token == "main" && scopes.empty()) {
            outline.has_main = true;
        } else if (is_word_character(token.front()) &&
                   (next.kind == Scope::space || (next.kind == Scope::type && next.name.empty()))) {
            next.name.append(token).append("::");
        }
    }
    return outline;
}

}  // namespace lookback
