#pragma once

#include <optional>
#include <span>

#include "judge/classroom/choosing/choice.hpp"

namespace lookback {

// The tree that holds the exercise's modules. Nothing if the student's work is in no file that has
// a module's name. JE if several trees could be the work, or if the code cannot be read whole.
std::optional<Choice> choose_tree(std::span<const HandedFile> files, const Wanted& wanted);

// A homework's one file or notebook, with those of the other files that it may import.
Choice with_its_imports(const HandedFile& chosen, SourceFile main,
                        std::span<const HandedFile> files, const Wanted& wanted);

}  // namespace lookback
