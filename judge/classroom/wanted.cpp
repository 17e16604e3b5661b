#include "judge/classroom/wanted.hpp"

#include "judge/support/text.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

// Editors and Git change a file's line ends without being asked.
std::string without_line_end_style(std::string_view code) {
    return replaced(trimmed(code), "\r", "");
}

}  // namespace

Wanted::Wanted(const Exercise& exercise)
    : exercise(exercise), functions{exercise.signature.function} {
    for (const auto& [path, contents] : exercise.files) {
        if (starts_with_any(path, {"given/", "starter/"})) {
            handed_out_.insert(without_line_end_style(contents));
        }
        if (path == "calls.py" || (path.starts_with("given/") && path.ends_with(".py"))) {
            course_code += contents + '\n';
        }
    }
}

bool Wanted::is_handed_out(std::string_view code) const {
    return handed_out_.contains(without_line_end_style(code));
}

}  // namespace lookback
