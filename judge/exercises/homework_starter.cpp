#include "judge/exercises/homework_starter.hpp"

#include "judge/exercises/folder_files.hpp"
#include "judge/languages/python/python_starter.hpp"
#include "judge/languages/source_tree.hpp"
#include "judge/support/text.hpp"

namespace lookback {

std::string homework_stubs(const Exercise& whole, const std::string& module) {
    std::string code;
    const auto add_stub = [&](const Exercise& part) {
        const ArrayKind kind = part.calling.arrays.value_or(ArrayKind::lists);
        if (part.calling.module == module &&
            !contains(whole.calling.course->calls, "def " + part.signature.function + '(')) {
            code += code.empty() ? python::starter_imports(kind) : "\n\n";
            code += python::starter_stub(part.signature, kind);
        }
    };
    if (whole.parts.empty()) {
        add_stub(whole);
    }
    for (const Part& part : whole.parts) {
        add_stub(*part.exercise);
    }
    return code.empty() ? "# Write the functions that the statement asks for.\n" : code;
}

std::string homework_starter(const ExerciseFiles& files, const Exercise& whole) {
    const std::vector<std::string>& modules = whole.calling.course->modules;
    for (const std::string_view folder : {"starter/", "given/"}) {
        for (const SourceFile& file : tree_in(files, folder)) {
            if (modules.empty() ? file.name.ends_with(".py") && folder == "starter/"
                                : is_module_path(file.name, modules.front())) {
                return file.contents;
            }
        }
    }
    return homework_stubs(whole, modules.empty() ? "" : modules.front());
}

}  // namespace lookback
