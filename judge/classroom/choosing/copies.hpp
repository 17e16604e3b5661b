#pragma once

#include <string_view>
#include <vector>

#include "judge/classroom/choosing/code_signs.hpp"
#include "judge/classroom/unpacking/entry.hpp"

// Tells which of one student's files are only other versions or forms of the rest.
namespace lookback {

// Drops each file or archive that a later upload of the same name replaces. "part-2.py" does not
// replace "part-1.py": numbered names are copies only beside the plain name.
void drop_replaced(std::vector<HandedFile>& files);

// Leaves one of each set of copies of a solution: the last of a numbered series, the first of
// identical files, TypeScript rather than the JavaScript made from it, and one of a notebook and
// the script that was saved from it. `function` is the exercise's.
void drop_copies(std::vector<const HandedFile*>& files, Functions functions);

}  // namespace lookback
