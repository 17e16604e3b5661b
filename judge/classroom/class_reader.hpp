#pragma once

#include <filesystem>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "judge/classroom/download_name.hpp"
#include "judge/grading/submission.hpp"

namespace lookback {

struct ClassWork {
    std::vector<Submission> submissions;
    std::set<CourseSystem> systems;    // whose ids the submissions carry
    std::vector<std::string> skipped;  // loose files that are nobody's submission
};

// Reads files, folders, archives and course systems' downloads. A student whom several downloads
// hold gets one row. Throws InputError if a path cannot be read, or if none holds a submission.
ClassWork read_class(std::span<const std::filesystem::path> paths);

// Reads each path as all the files of one student.
ClassWork read_students(std::span<const std::filesystem::path> paths);

}  // namespace lookback
