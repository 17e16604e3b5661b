#include <fmt/core.h>

#include <kainjow/mustache.hpp>
#include <nlohmann/json.hpp>

#include "judge/export/destination.hpp"
#include "judge/export/exports.hpp"
#include "judge/export/homework_handout.hpp"
#include "judge/export/markdown.hpp"
#include "judge/export/python_examples.hpp"
#include "judge/export/shipped.hpp"
#include "judge/languages/definition.hpp"
#include "judge/support/crypto.hpp"
#include "judge/support/files.hpp"
#include "judge/support/paths.hpp"
#include "judge/support/text.hpp"
#include "solution/input_text.hpp"

namespace lookback {
namespace {

// With the fonts inside. A browser takes each one's first format, so it never asks for the others.
std::string katex_styles() {
    constexpr std::string_view folder = "katex/";
    std::string styles(katex_files().at("katex/katex.min.css"));
    for (const auto& [name, contents] : katex_files()) {
        if (name.ends_with(".woff2")) {
            styles = replaced(styles, name.substr(folder.size()),
                              "data:font/woff2;base64," + base64_of(contents));
        }
    }
    return styles;
}

// One file that loads nothing else. It holds KaTeX only if it has a formula.
std::string statement_page(const Exercise& exercise) {
    const std::string statement = html_of(exercise.statement());
    kainjow::mustache::data facts("title", exercise.title);
    facts.set("statement", statement);
    // Only the page's own scripts run. The statement cannot hold its own digest.
    facts.set("nonce", digest({statement}));
    if (contains(statement, "<x-equation")) {
        kainjow::mustache::data katex("styles", katex_styles());
        katex.set("script", std::string(katex_files().at("katex/katex.min.js")));
        facts.set("katex", katex);
    }
    const std::string page(export_files().at("judge/export/handout/statement.html"));
    return kainjow::mustache::mustache(page).render(facts);
}

// A backslash keeps any punctuation from being read as Markdown or HTML.
std::string markdown_escaped(std::string_view text) {
    std::string escaped;
    for (const char byte : text) {
        escaped +=
            contains("\\`*_[]<>#$&", {&byte, 1}) ? std::string{'\\', byte} : std::string{byte};
    }
    return escaped;
}

std::string handout_notebook(const ExercisePointer& exercise) {
    using Json = nlohmann::ordered_json;
    const auto text_cell = [](std::string_view markdown) {
        return Json{
            {"cell_type", "markdown"}, {"metadata", Json::object()}, {"source", trimmed(markdown)}};
    };
    const auto code_cell = [](std::string_view code, const Json& metadata) {
        return Json{{"cell_type", "code"},
                    {"execution_count", nullptr},
                    {"metadata", metadata},
                    {"outputs", Json::array()},
                    {"source", trimmed(code)}};
    };
    // Colab and JupyterLab each have their own way to fold a cell's code away.
    const Json folded{{"cellView", "form"}, {"jupyter", {{"source_hidden", true}}}};
    const Json cells = Json::array(
        {text_cell(
             fmt::format("# {}\n\n{}", markdown_escaped(exercise->title), exercise->statement())),
         text_cell(
             "## Your solution\n\nWrite it in the next cell, and add more cells if you like."),
         code_cell(exercise->starter_code(Language::python), Json::object()),
         text_cell("## Check it\n\nRun your solution's cell, and then this one. When you are done, "
                   "hand in this notebook as an `.ipynb` file. In Colab, that is under *File*, "
                   "*Download*."),
         code_cell("# @title Check the examples\n" +
                       (is_homework(exercise) ? homework_check_cell(exercise)
                                              : python_examples_call(*exercise, "report")),
                   folded)});
    const Json kernel{{"display_name", "Python 3"}, {"language", "python"}, {"name", "python3"}};
    const Json notebook{
        {"cells", cells},
        {"metadata", {{"kernelspec", kernel}, {"language_info", {{"name", "python"}}}}},
        {"nbformat", 4},
        {"nbformat_minor", 4}};
    return notebook.dump(1, ' ', false, Json::error_handler_t::replace) + "\n";
}

std::vector<ZipMember> handout_files(const ExercisePointer& exercise) {
    std::vector<ZipMember> files{{"statement.html", statement_page(*exercise)}};
    if (is_homework(exercise)) {
        std::ranges::move(homework_files(exercise), std::back_inserter(files));
        // One notebook is no way to hand in a tree, and the author may have written their own.
        const auto is_notebook = [](const ZipMember& file) {
            return has_ending(file.name, ".ipynb");
        };
        if (exercise->modules().empty() && std::ranges::none_of(files, is_notebook)) {
            files.push_back({exercise->name + ".ipynb", handout_notebook(exercise)});
        }
        return files;
    }
    for (const Language language : languages_taken(*exercise)) {
        files.push_back(
            {fmt::format("starter/{}{}", definition_of(language).file_stem, extension_of(language)),
             exercise->starter_code(language)});
    }
    if (exercise->takes(Language::python)) {
        files.push_back({exercise->name + ".ipynb", handout_notebook(exercise)});
    }
    int number = 0;
    for (const SolvedCase& example : exercise->examples()) {
        const std::string stem = fmt::format("examples/{}", ++number);
        files.push_back({stem + ".in", format_input(exercise->signature, example.input)});
        files.push_back({stem + ".ans", format_result(example.expected.members.front().extents,
                                                      example.expected.numbers)});
    }
    return files;
}

}  // namespace

void export_handout(const ExercisePointer& exercise, const fs::path& out) {
    if (has_ending(out.string(), ".zip")) {
        require_zip_path(out);
        replace_file(out, zip_of(handout_files(exercise)));
    } else {
        require_new_folder(out);
        write_new_folder(out, handout_files(exercise));
    }
}

}  // namespace lookback
