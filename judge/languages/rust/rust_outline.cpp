#include "judge/languages/rust/rust_outline.hpp"

#include <algorithm>

#include "judge/languages/scanning.hpp"
#include "judge/support/text.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace rust_syntax {
namespace {

constexpr std::size_t longest_heading = 200;

bool is_word(std::string_view token) {
    return !token.empty() && name_length(token) == token.size();
}

// The length of the comment that `text` starts with. Block comments nest.
std::size_t comment_length(std::string_view text) {
    if (text.starts_with("//")) {
        return std::min(text.find('\n'), text.size());
    }
    std::size_t at = 0;
    for (std::size_t depth = 0; at < text.size() && (at == 0 || depth > 0);) {
        const std::string_view pair = text.substr(at, 2);
        depth += pair == "/*" ? 1 : 0;
        depth -= pair == "*/" ? 1 : 0;
        at += pair == "/*" || pair == "*/" ? 2 : 1;
    }
    return at;
}

// Of the word, lifetime, literal, `->` or other character that `text` starts with.
std::size_t token_length(std::string_view text) {
    if (text.front() == '\'') {
        const std::size_t end = 1 + name_length(text.substr(1));
        const bool is_lifetime = end > 1 && !text.substr(end).starts_with('\'');
        return is_lifetime ? end : escaped_length(text, {'\''});
    }
    const std::size_t end = name_length(text);
    if (end == 0) {
        return text.front() == '"' ? escaped_length(text, {'"'}) : text.starts_with("->") ? 2 : 1;
    }
    // A raw string, such as r##"text"##, ends with as many hashes as it starts with.
    if (is_one_of(text.substr(0, end), {"r", "br", "cr"})) {
        const std::size_t quote = text.find_first_not_of('#', end);
        if (quote != text.npos && text[quote] == '"') {
            return length_through(text, '"' + std::string(quote - end, '#'), quote + 1);
        }
    }
    return end;
}

std::vector<std::string_view> tokens_of(std::string_view code) {
    std::vector<std::string_view> tokens;
    while (!code.empty()) {
        if (code.starts_with("//") || code.starts_with("/*")) {
            code.remove_prefix(comment_length(code));
        } else if (is_blank(code.front())) {
            code.remove_prefix(1);
        } else {
            code.remove_prefix(tokens.emplace_back(code.substr(0, token_length(code))).size());
        }
    }
    return tokens;
}

class Parser {
public:
    explicit Parser(std::string_view code) : code_(code), tokens_(tokens_of(code)) {}

    RustOutline parse() && {
        while (at_ < tokens_.size()) {
            const bool starts_item =
                at_ == 0 || is_one_of(tokens_[at_ - 1], {"{", "}", ";", "]", "unsafe"});
            const std::string_view token = tokens_[at_++];
            if (token == "fn" && is_word(peek())) {
                parse_function();
            } else if (token == "impl" && starts_item) {
                parse_impl();
            } else if (is_one_of(token, {"struct", "enum", "type"}) && is_word(peek())) {
                outline_.types.emplace(peek());
                if (peek(1) == ";" || (peek(1) == "{" && peek(2) == "}")) {
                    outline_.empty_structs.emplace(peek());
                }
            } else if (token == "trait" || token == "macro_rules") {
                // Neither has a function that can be called as it stands.
                skip_to({"{"});
                ++at_;
                skip_to({"}"}, false);
                ++at_;
            } else if (token == "{") {
                blocks_.emplace_back();
            } else if (token == "}" && !blocks_.empty()) {
                close_block(token);
            }
        }
        std::erase_if(outline_.functions,
                      [](const RustFunction& function) { return function.item_end == 0; });
        return std::move(outline_);
    }

private:
    struct Block {
        std::string owner;                   // if it is an `impl`
        std::vector<std::size_t> functions;  // those whose item it ends
    };

    std::string_view peek(std::size_t ahead = 0) const {
        return at_ + ahead < tokens_.size() ? tokens_[at_ + ahead] : std::string_view();
    }

    // Moves to the next of `ends` that is outside brackets, and gives the tokens before it.
    std::vector<std::string_view> skip_to(Words ends, bool angles_nest = true) {
        std::vector<std::string_view> skipped;
        for (int depth = 0; at_ < tokens_.size() && (depth > 0 || !is_one_of(peek(), ends));
             ++at_) {
            depth += is_one_of(peek(), {"(", "[", "{"}) || (angles_nest && peek() == "<") ? 1 : 0;
            depth -= is_one_of(peek(), {")", "]", "}"}) || (angles_nest && peek() == ">") ? 1 : 0;
            skipped.push_back(peek());
        }
        return skipped;
    }

    void close_block(std::string_view brace) {
        for (const std::size_t function : blocks_.back().functions) {
            outline_.functions[function].item_end = brace.data() + 1 - code_.data();
        }
        blocks_.pop_back();
    }

    // The type is the last word outside angle brackets, as in `impl<T> Trait for path::Type<T>`.
    void parse_impl() {
        std::string_view owner;
        while (at_ < tokens_.size() && !is_one_of(peek(), {"{", "where"})) {
            owner = is_word(peek()) ? peek() : owner;
            if (tokens_[at_++] == "<") {
                skip_to({">"});
            }
        }
        skip_to({"{"});
        ++at_;
        blocks_.push_back({std::string(owner)});
    }

    std::set<std::string_view> parse_type_parameters() {
        std::set<std::string_view> names{"impl"};
        if (peek() == "<") {
            do {
                ++at_;
                if (is_word(peek())) {
                    names.insert(peek());
                }
                skip_to({",", ">"});
            } while (peek() == ",");
            ++at_;
        }
        return names;
    }

    void parse_parameter(const std::set<std::string_view>& generics, RustFunction& function) {
        const auto pattern = skip_to({":", ",", ")"});
        auto type = skip_to({",", ")"});
        std::erase_if(type, [](std::string_view token) { return token.starts_with('\''); });
        if (!pattern.empty() && pattern.back() == "self") {
            function.takes_self = true;
        } else if (type.size() > 1) {
            const bool generic = std::ranges::any_of(
                type, [&](std::string_view token) { return generics.contains(token); });
            const bool is_mutable = type.size() > 2 && type[2] == "mut";
            function.parameters.push_back({generic, type[1] != "&" ? ""
                                                    : is_mutable   ? "&mut "
                                                                   : "&"});
        }
    }

    void parse_function() {
        const std::string_view name = tokens_[at_++];
        RustFunction function{.name = std::string(name),
                              .owner = blocks_.empty() ? "" : blocks_.back().owner,
                              .top_level = blocks_.empty()};
        const auto generics = parse_type_parameters();
        while (is_one_of(peek(), {"(", ","})) {
            ++at_;
            parse_parameter(generics, function);
        }
        ++at_;
        function.returns_impl = peek() == "->" && peek(1) == "impl";
        skip_to({"{", ";"});
        if (peek() != "{") {
            return;
        }
        const std::string_view heading(name.data(), peek().data());
        function.heading = one_line(trimmed(heading.substr(0, longest_heading)));
        ++at_;
        blocks_.emplace_back();
        Block& item = function.owner.empty() ? blocks_.back() : blocks_[blocks_.size() - 2];
        item.functions.push_back(outline_.functions.size());
        outline_.functions.push_back(std::move(function));
    }

    std::string_view code_;
    std::vector<std::string_view> tokens_;
    std::size_t at_ = 0;
    std::vector<Block> blocks_;
    RustOutline outline_;
};

}  // namespace
}  // namespace rust_syntax

RustOutline outline_rust(std::string_view code) {
    return rust_syntax::Parser(code).parse();
}

}  // namespace lookback
