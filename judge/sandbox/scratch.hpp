#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

#include "judge/support/files.hpp"

namespace lookback {

// A folder under $TMPDIR with a name that nobody can guess, and the files that the judge put there.
// Whoever holds it makes and deletes the folder.
class Scratch {
public:
    Scratch();

    const fs::path& path() const { return path_; }

    void make() const;

    // `name` is relative and has no "..".
    void write(const fs::path& name, std::string_view contents) const;

    // Writes a file, and remembers it for `restore`.
    void stage(const fs::path& name, std::string_view contents);

    // Undoes whatever has been done to the folder since the last call, but for staging.
    void restore();

private:
    bool is_untouched() const;

    fs::path path_;
    std::map<fs::path, std::string> files_;
    std::set<fs::path> dated_;  // the files and folders as of the last `restore`
};

}  // namespace lookback
