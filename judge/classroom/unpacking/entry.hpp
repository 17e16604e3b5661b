#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/languages/language.hpp"

namespace lookback {

// One thing found in a folder or an archive. An archive inside either is opened, and its files
// are named as if it were a folder: "ada.zip/solution.py".
struct Entry {
    enum class Kind { file, folder, link, unreadable };

    std::string path;
    Kind kind = Kind::file;
    // Held only for code, and for text that says something about a submission. A notebook's is
    // the code of its cells.
    std::string contents;
    std::optional<Language> language;
    std::string problem;  // why a link or an unreadable entry was not read
};

using Entries = std::vector<Entry>;

// One of a student's files. The entry's path is the student's own, without what a course system
// or the student's folder adds.
struct HandedFile {
    Entry entry;
    std::string shown;  // where the teacher finds it
    std::string stamp;  // sorts by age, where that is known
};

}  // namespace lookback
