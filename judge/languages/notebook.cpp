#include "judge/languages/notebook.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

// Parsed, a bracket takes a hundred times the room that it takes in the file.
constexpr std::ptrdiff_t max_brackets = 500'000;

constexpr std::string_view cell_mark = "# %% [cell ";

std::string source_of(const nlohmann::json& cell) {
    std::string source;
    for (const auto& line : cell.at("source")) {  // a list of lines, or one string
        source += line.get_ref<const std::string&>();
    }
    return source;
}

// Saved by Jupyter with an exception among its outputs.
bool ended_in_error(const nlohmann::json& cell) {
    return cell.contains("outputs") && std::ranges::any_of(cell["outputs"], [](const auto& output) {
               return output.contains("ename");
           });
}

// A JavaScript cell whose demo failed may still hold the solution.
bool declares_something(std::string_view cell) {
    return contains_any(cell, {"function", "=>", "class "});
}

Language kernel_language(const nlohmann::json& notebook) {
    const nlohmann::json::json_pointer place("/metadata/kernelspec/language");
    const std::string name =
        notebook.contains(place) ? notebook[place].get<std::string>() : "python";
    if (folded(name).starts_with("python")) {
        return Language::python;
    }
    if (folded(name) == "javascript") {
        return Language::javascript;
    }
    throw InputError(fmt::format("it is a notebook in {:.40}, not Python or JavaScript", name));
}

}  // namespace

Notebook parse_notebook(std::string_view bytes) {
    if (std::ranges::count(bytes, '[') + std::ranges::count(bytes, '{') > max_brackets) {
        throw InputError("the notebook holds too much data; clear its outputs");
    }
    try {
        const auto json = nlohmann::json::parse(bytes);
        Notebook notebook{kernel_language(json)};
        int number = 0;
        for (const auto& cell : json.at("cells")) {
            const auto& type = cell.at("cell_type").get_ref<const std::string&>();
            if (type == "markdown" || type == "raw") {
                continue;
            }
            if (type != "code") {
                throw InputError(
                    fmt::format("it has a cell of the unknown type {}", quoted_word(type)));
            }
            const std::string code = source_of(cell);
            if (trimmed(code).empty()) {
                ++number;
            } else if (notebook.language == Language::python) {
                notebook.code += fmt::format("{}{}]\n{}\n\n", cell_mark, ++number, code);
            } else if (!ended_in_error(cell) || declares_something(code)) {
                notebook.code += code + '\n';
            }
        }
        return notebook;
    } catch (const nlohmann::json::parse_error& error) {
        throw InputError(fmt::format("the notebook is not JSON in UTF-8 (at byte {})", error.byte));
    } catch (const nlohmann::json::exception&) {
        throw InputError("it is not a notebook of Jupyter's format 4");
    }
}

bool has_cell(std::string_view code, std::string_view cell) {
    for (std::size_t mark = code.find(cell_mark); mark != code.npos;) {
        const std::size_t start = std::min(code.find('\n', mark), code.size());
        mark = code.find(cell_mark, start);
        if (trimmed(code.substr(start, mark - start)) == trimmed(cell)) {
            return true;
        }
    }
    return false;
}

}  // namespace lookback
