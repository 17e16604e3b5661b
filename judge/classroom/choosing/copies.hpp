#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "judge/classroom/choosing/code_signs.hpp"
#include "judge/classroom/unpacking/entry.hpp"

// Tells which of one student's files are only other versions or forms of the rest.
namespace lookback {

// Sorts the copies of one file from first to last: by the course system's stamp, and then by the
// number in `name`, which is the file's own or its archive's.
using FileAge = std::pair<std::string, int>;
FileAge age_of(const HandedFile& file, std::string_view name);

// Drops each file or archive that a later upload of the same name replaces. "part-2.py" does not
// replace "part-1.py": numbered names are copies only beside the plain name.
void drop_replaced(std::vector<HandedFile>& files);

// Leaves one of each set of copies of a solution: the last of a numbered series, the first of
// identical files, TypeScript rather than the JavaScript made from it, and one of a notebook and
// the script that was saved from it.
void drop_copies(std::vector<const HandedFile*>& files, Functions functions);

}  // namespace lookback
