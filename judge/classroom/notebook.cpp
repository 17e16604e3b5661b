#include "judge/classroom/notebook.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "judge/classroom/archive.hpp"
#include "judge/support/text.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

// Parsed, a bracket takes a hundred times the room that it takes in the file.
constexpr std::ptrdiff_t max_brackets = 500'000;

std::string source_of(const nlohmann::json& cell) {
    std::string source;
    for (const auto& line : cell.at("source")) {  // a list of lines, or one string
        source += line.get_ref<const std::string&>();
    }
    return source;
}

bool ended_in_error(const nlohmann::json& cell) {
    return cell.contains("outputs") && std::ranges::any_of(cell["outputs"], [](const auto& output) {
               return output.contains("ename");
           });
}

// "%matplotlib inline", "!pip install numpy" or "np.exp?", but not a line that goes on with "% 2".
bool is_ipython_line(std::string_view line) {
    const bool help = line.ends_with('?') && line.find_first_of(" #\"'") == line.npos;
    return help || (starts_with_any(line, {"%", "!", "pip install "}) &&
                    !starts_with_any(line, {"% ", "%(", "!="}));
}

std::string plain_python(std::string_view cell) {
    const std::string_view start = trimmed(cell);
    if (start.starts_with("%%") &&
        !starts_with_any(start, {"%%time", "%%capture", "%%writefile", "%%file", "%%prun"})) {
        return {};
    }
    std::string code;
    for (const std::string_view line : lines_of(cell)) {
        code += is_ipython_line(trimmed(line))
                    ? fmt::format("{}pass  # {}\n", line.substr(0, line.find_first_not_of(" \t")),
                                  trimmed(line))
                    : fmt::format("{}\n", line);
    }
    return code;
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
    throw Unreadable(fmt::format("it is a notebook in {:.40}, not Python or JavaScript", name));
}

}  // namespace

Notebook read_notebook(std::string_view bytes) {
    if (std::ranges::count(bytes, '[') + std::ranges::count(bytes, '{') > max_brackets) {
        throw Unreadable("the notebook holds too much data; clear its outputs");
    }
    try {
        const auto json = nlohmann::json::parse(bytes);
        Notebook notebook{kernel_language(json)};
        for (const auto& cell : json.at("cells")) {
            if (cell.at("cell_type") != "code") {
                continue;
            }
            const bool python = notebook.language == Language::python;
            const std::string code = python ? plain_python(source_of(cell)) : source_of(cell);
            // In Jupyter, a cell that fails does not stop the others.
            if (!ended_in_error(cell) || contains_any(code, {"def ", "function"})) {
                notebook.code += code + '\n';
            } else if (python) {
                notebook.code += fmt::format("try:\n    exec({})\nexcept Exception:\n    pass\n\n",
                                             nlohmann::json(code).dump());
            }
        }
        return notebook;
    } catch (const nlohmann::json::parse_error& error) {
        throw Unreadable(fmt::format("the notebook is not JSON in UTF-8 (at byte {})", error.byte));
    } catch (const nlohmann::json::exception&) {
        throw Unreadable("it is not a notebook of Jupyter's format 4");
    }
}

}  // namespace lookback
