#include "judge/languages/python/python_imports.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "judge/support/words.hpp"

namespace lookback::python {
namespace {

// Far above real use. What is past them is still imported, by the submission and on its time.
constexpr std::size_t most_modules = 300;
constexpr std::size_t longest_module = 100;

bool is_name_character(char letter) {
    return is_digit(letter) || letter == '_' || letter == '.' || (letter >= 'a' && letter <= 'z') ||
           (letter >= 'A' && letter <= 'Z');
}

// Of the string that starts `code`. One that is never closed ends with its line, if it can.
std::size_t string_length(std::string_view code) {
    const std::string triple(3, code.front());
    const std::string_view quote = code.substr(0, code.starts_with(triple) ? 3 : 1);
    for (std::size_t at = quote.size(); at < code.size(); at += code[at] == '\\' ? 2 : 1) {
        if (code.substr(at).starts_with(quote)) {
            return at + quote.size();
        }
        if (code[at] == '\n' && quote.size() == 1) {
            return at;
        }
    }
    return code.size();
}

// Gives dotted names, strings and single characters, without spaces and comments.
class Tokens {
public:
    explicit Tokens(std::string_view code) : code_(code) {}

    // Empty at the end.
    std::string_view next() {
        while (starts_with_any(code_, {" ", "\t", "#", "\\\n"})) {
            take(code_.front() == '#' ? code_.find('\n') : code_.front() == '\\' ? 2 : 1);
        }
        if (starts_with_any(code_, {"'", "\""})) {
            return take(string_length(code_));
        }
        const auto name = std::ranges::find_if_not(code_, is_name_character) - code_.begin();
        return take(std::max<std::size_t>(name, 1));
    }

private:
    std::string_view take(std::size_t length) {
        const std::string_view taken = code_.substr(0, length);
        code_.remove_prefix(taken.size());
        return taken;
    }

    std::string_view code_;
};

class ImportReader {
public:
    ImportReader(std::string_view code, std::set<std::string>& modules)
        : tokens_(code), modules_(modules) {}

    void read() {
        std::string_view last;
        std::string_view before_last;
        for (std::string_view token; !(token = tokens_.next()).empty();
             before_last = std::exchange(last, token)) {
            const std::size_t dot = token.find('.');
            if (token == "import") {
                read_names(before_last == "from" ? std::string(last) + "." : "");
            } else if (last == "%" && token == "pylab") {
                add("matplotlib.pyplot");
                add("numpy");
            } else if (last == "(" && ends_with_any(before_last, {"__import__", "import_module"})) {
                add(std::string(token.substr(1, token.size() - 2)));
            } else if (const auto bound = bound_.find(token.substr(0, dot));
                       bound != bound_.end() && dot != token.npos) {
                add(bound->second + std::string(token.substr(dot, token.find('.', dot + 1) - dot)));
            }
        }
    }

private:
    // What follows `import`, to the end of the statement.
    void read_names(const std::string& prefix) {
        std::string module;
        bool bracketed = false;
        std::string_view last;
        for (std::string_view token; !(token = tokens_.next()).empty(); last = token) {
            bracketed = bracketed || token == "(";
            if (token == ")" || token == ";" || (token == "\n" && !bracketed)) {
                return;
            }
            if (last == "as") {
                bound_[token] = module;
            } else if (token == "*" || (token != "as" && is_name_character(token.front()))) {
                module = prefix + std::string(token);
                add(module);
                const std::string_view name = token.substr(0, token.find('.'));
                bound_[name] = prefix + std::string(name);
            }
        }
    }

    // A private part is left out: importing a package's __main__ would run it.
    void add(const std::string& module) {
        std::string name;
        for (const std::string_view part : pieces(module, ".")) {
            name.append(name.empty() ? "" : ".").append(part);
            if (module.starts_with('.') || part.starts_with('_') || name.size() > longest_module ||
                modules_.size() >= most_modules || !std::ranges::all_of(part, is_name_character)) {
                return;
            }
            modules_.insert(name);
        }
    }

    Tokens tokens_;
    std::set<std::string>& modules_;
    std::map<std::string_view, std::string> bound_;  // what each imported name stands for
};

}  // namespace

std::set<std::string> imported_modules(const Source& source) {
    std::set<std::string> modules;
    ImportReader(source.main.contents, modules).read();
    std::set<std::string> own;
    for (const SourceFile& helper : source.helpers) {
        ImportReader(helper.contents, modules).read();
        own.insert(helper.name.substr(0, helper.name.find_first_of("./")));
    }
    std::erase_if(modules, [&](const std::string& one) { return own.contains(package_of(one)); });
    return modules;
}

std::string package_of(const std::string& module) {
    return module.substr(0, module.find('.'));
}

}  // namespace lookback::python
