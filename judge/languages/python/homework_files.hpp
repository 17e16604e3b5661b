// Lays a homework's files out as its driver expects them, with the course's own filling the gaps.
#pragma once

#include <set>
#include <span>
#include <string>
#include <vector>

#include "judge/languages/runner.hpp"

namespace lookback::homework {

struct Layout {
    std::vector<SourceFile> files;   // named from the root
    std::vector<std::string> given;  // those among them that are the course's
    std::string lone_file;           // what is graded where a task names no module
    std::string problem;             // if not empty, why the source cannot be used at all

    // The file of a module, or the lone file for no module. Empty if there is none.
    std::string path_of(const std::string& module) const;

    // The libraries that this file and `other_code` import, by themselves or through other files.
    std::set<std::string> libraries_for(const std::string& path, std::string other_code) const;
};

Layout lay_out(const Source& source, std::span<const Task> tasks);

}  // namespace lookback::homework
