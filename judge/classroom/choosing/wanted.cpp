#include "judge/classroom/choosing/wanted.hpp"

#include "judge/classroom/unpacking/file_name.hpp"
#include "judge/languages/notebook.hpp"
#include "judge/support/text.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

// Editors and Git change a file's line ends without being asked.
std::string without_line_end_style(std::string_view code) {
    return replaced(trimmed(code), "\r", "");
}

std::string code_of_starter(std::string_view path, const std::string& contents) {
    try {
        return is_notebook_name(path) ? parse_notebook(contents).code : contents;
    } catch (const std::runtime_error&) {
        return contents;  // A student's copy of it would be just as unreadable.
    }
}

// A part that calls.py defines uses functions of other names: `student.max_pool_forward(`.
void add_functions_used(std::string_view calls, std::set<std::string>& functions) {
    constexpr std::string_view owner = "student.";
    for (const std::string_view word : pieces(calls, " \t\r\n()[]{},=*+-/@:")) {
        if (word.starts_with(owner)) {
            const std::string_view name = word.substr(owner.size());
            functions.emplace(name.substr(0, name.find('.')));
        }
    }
}

}  // namespace

Wanted::Wanted(const Exercise& exercise) : exercise(exercise), modules(exercise.modules()) {
    std::set<std::string> names{exercise.signature.function};
    for (const Part& part : exercise.parts) {
        names.insert(part.exercise->signature.function);
    }
    const Calling& calling =
        (exercise.parts.empty() ? exercise : *exercise.parts.front().exercise).calling;
    is_homework = calling.is_homework;
    if (calling.course) {
        add_functions_used(calling.course->calls, names);
        course_code = calling.course->calls;
        for (const SourceFile& file : calling.course->given) {
            course_code += file.name.ends_with(".py") ? '\n' + file.contents : "";
            handed_out_.insert(without_line_end_style(file.contents));
        }
    }
    names.erase("");
    functions.assign(names.begin(), names.end());
    if (is_homework) {
        handed_out_.insert(without_line_end_style(exercise.starter_code(Language::python)));
        for (const auto& [path, contents] : exercise.files) {
            if (path.starts_with("starter/")) {
                handed_out_.insert(without_line_end_style(code_of_starter(path, contents)));
            }
        }
    }
}

bool Wanted::is_handed_out(std::string_view code) const {
    return handed_out_.contains(without_line_end_style(code));
}

}  // namespace lookback
