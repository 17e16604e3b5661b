#include "judge/languages/gcc/cpp_outline.hpp"

#include <algorithm>
#include <cctype>
#include <optional>
#include <utility>

#include "judge/languages/scanning.hpp"
#include "judge/support/text.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

// Takes the next word, punctuation mark, literal, comment or preprocessor line.
std::string_view take_token(std::string_view& code) {
    std::size_t length = 1;
    if (code.starts_with("//") || code.starts_with('#')) {
        length = escaped_length(code, {'\n'});
    } else if (code.starts_with("/*")) {
        length = length_through(code, "*/", 2);
    } else if (code.starts_with("R\"")) {
        const std::string_view mark = code.substr(2, 17);
        length = length_through(code, ")" + std::string(mark.substr(0, mark.find('('))) + '"', 2);
    } else if (code.starts_with("::")) {
        length = 2;
    } else if (code.front() == '"' || code.front() == '\'') {
        length = escaped_length(code, {code.front(), '\n'});
    } else if (is_name_byte(code.front())) {
        const bool number = std::isdigit(static_cast<unsigned char>(code.front())) != 0;
        while (length < code.size() &&
               (is_name_byte(code[length]) || (number && code[length] == '\''))) {
            ++length;
        }
    }
    const std::string_view token = code.substr(0, length);
    code.remove_prefix(length);
    return token;
}

// The name in `#include <name>` or `#include "name"`, if nothing else on the line counts.
std::optional<std::string_view> included(std::string_view directive, char open, char close) {
    constexpr std::string_view keyword = "include";
    std::string_view rest = trimmed(directive.substr(1));
    if (!rest.starts_with(keyword)) {
        return std::nullopt;
    }
    rest = trimmed(rest.substr(keyword.size()));
    const std::size_t end = rest.find(close, 1);
    if (!rest.starts_with(open) || end == std::string_view::npos) {
        return std::nullopt;
    }
    const std::string_view after = trimmed(rest.substr(end + 1));
    const bool is_alone = after.empty() || after.starts_with("//") || close == '"';
    return is_alone ? std::optional(rest.substr(1, end - 1)) : std::nullopt;
}

constexpr std::size_t most_functions = 2000;
constexpr std::size_t deepest_scope = 8;
constexpr std::size_t longest_text = 200;

class Outliner {
public:
    explicit Outliner(std::string_view code) : code_(code) {}

    CppOutline outline() && {
        for (std::string_view token; !(token = next_token()).empty();) {
            read(token);
            before_previous_ = std::exchange(previous_, token);
        }
        return std::move(outline_);
    }

private:
    // What an opening brace belongs to.
    struct Scope {
        enum Kind { body, space, type } kind = body;
        std::string name;
        bool is_template = false;
    };

    // What has been seen of the current declaration.
    struct Declaration {
        Scope opens;
        std::string_view assigned;  // the name before an equals sign
        bool is_template = false;
        bool is_static = false;
        bool is_listed = false;  // as the last of the outline's functions
        bool is_named = false;   // so what follows is an initialiser or the like
    };

    // Empty at the end. Notes the includes that it passes.
    std::string_view next_token() {
        while (!code_.empty()) {
            const std::string_view token = take_token(code_);
            if (token.starts_with('#')) {
                read_directive(token);
            } else if (!is_blank(token.front()) && !starts_with_any(token, {"//", "/*"})) {
                in_opening_ = false;
                outline_.mentions_std |= token == "std";
                return token;
            }
        }
        return {};
    }

    void read_directive(std::string_view directive) {
        const auto header = included(directive, '<', '>');
        in_opening_ = in_opening_ && header;
        if (in_opening_) {
            outline_.opening_headers.emplace_back(*header);
        } else if (const auto path = included(directive, '"', '"')) {
            outline_.quoted_includes.emplace_back(path->substr(path->rfind('/') + 1));
        }
    }

    // Takes the tokens up to the bracket that closes the one just read, and gives their text.
    std::string_view take_through(std::string_view opening, std::string_view closing) {
        const char* const start = opening.data();
        std::string_view token;
        for (std::size_t depth = 1; depth > 0 && !(token = next_token()).empty();) {
            depth += token == opening ? 1 : 0;
            depth -= token == closing ? 1 : 0;
        }
        return {start, code_.data()};
    }

    void read(std::string_view token) {
        Scope& opens = declaration_.opens;
        if (token == "{") {
            if (declaration_.is_listed) {
                outline_.functions.back().has_body = true;
            }
            if (opens.kind == Scope::body || scopes_.size() == deepest_scope) {
                take_through(token, "}");
            } else {
                scopes_.push_back(opens);
            }
            declaration_ = {};
        } else if (token == "}" && !scopes_.empty()) {
            scopes_.pop_back();
            declaration_ = {};
        } else if (token == ";") {
            outline_.uses_namespace_std |=
                scopes_.empty() && before_previous_ == "namespace" && previous_ == "std";
            declaration_ = {};
        } else if (token == "(") {
            read_parameters(take_through(token, ")"));
        } else if (token == "<" && previous_ == "template") {
            take_through(token, ">");
            declaration_.is_template = true;
        } else if (token == "=" && !declaration_.is_named) {
            declaration_.assigned = previous_;
        } else if (token == "static") {
            declaration_.is_static = true;
        } else if (token == "namespace" || token == "\"C\"" || token == "\"C++\"") {
            opens = {Scope::space};
        } else if (token == "class" || token == "struct") {
            opens = {Scope::type, "", declaration_.is_template};
        } else if (is_name_byte(token.front()) && opens.name.size() < longest_text &&
                   (opens.kind == Scope::space ||
                    (opens.kind == Scope::type && opens.name.empty()))) {
            opens.name.append(opens.name.empty() ? "" : "::").append(token);
        }
    }

    // The name that a parenthesis follows, if it declares a function.
    std::string_view declared_name() const {
        if (!declaration_.assigned.empty()) {
            return previous_ == "]" ? declaration_.assigned : "";
        }
        // A method that is defined outside its class has been declared inside it.
        const bool is_qualified = before_previous_ == "::";
        const bool is_initialiser = is_one_of(before_previous_, {":", ","});
        const bool is_constructor = !scopes_.empty() && scopes_.back().kind == Scope::type &&
                                    previous_ == scopes_.back().name;
        return is_qualified || is_initialiser || is_constructor ? "" : previous_;
    }

    void read_parameters(std::string_view parameters) {
        if (previous_.empty() || !(is_name_byte(previous_.front()) || previous_ == "]") ||
            is_one_of(previous_, {"__attribute__", "__declspec", "alignas", "decltype", "requires",
                                  "void", "int", "double"})) {
            return;
        }
        const std::string_view name = declared_name();
        declaration_.opens = {};
        // A line that calls a macro has no semicolon, so it must not hide what follows.
        const bool is_macro = std::ranges::none_of(
            previous_, [](char letter) { return letter >= 'a' || letter == ']'; });
        const bool is_first =
            !std::exchange(declaration_.is_named, declaration_.is_named || !is_macro);
        if (!is_first || name.empty() || !is_name_byte(name.front()) ||
            is_one_of(name, {"static_assert", "operator"}) ||
            outline_.functions.size() == most_functions) {
            return;
        }
        CppFunction function{.name = std::string(name),
                             .parameters = abridged(parameters, longest_text),
                             .is_static = declaration_.is_static,
                             .returns_void = before_previous_ == "void",
                             .has_plain_parameters = !declaration_.is_template &&
                                                     parameters.size() <= longest_text &&
                                                     !has_word(parameters, "auto")};
        declaration_.is_listed = true;
        for (const Scope& scope : scopes_) {
            function.scope +=
                (function.scope.empty() || scope.name.empty() ? "" : "::") + scope.name;
            function.in_class = scope.kind == Scope::type;
            function.in_class_template = scope.is_template;
        }
        outline_.functions.push_back(std::move(function));
    }

    std::string_view code_;
    std::string_view previous_;
    std::string_view before_previous_;
    bool in_opening_ = true;
    std::vector<Scope> scopes_;
    Declaration declaration_;
    CppOutline outline_;
};

}  // namespace

const CppFunction* CppOutline::main() const {
    const auto found = std::ranges::find_if(functions, [](const CppFunction& function) {
        return function.name == "main" && function.scope.empty();
    });
    return found == functions.end() ? nullptr : &*found;
}

CppOutline outline_cpp(std::string_view code) {
    return Outliner(code).outline();
}

}  // namespace lookback
