#pragma once

#include <filesystem>
#include <span>

#include "judge/classroom/student_work.hpp"

namespace lookback {

// Reads files, folders, archives and course systems' downloads. A student whom several downloads
// hold has an attempt for each. All work in `late_paths` is late. Throws InputError if a path
// cannot be read, or if none holds a submission.
ClassWork read_class(const Exercise& exercise, std::span<const std::filesystem::path> paths,
                     std::span<const std::filesystem::path> late_paths = {});

// Reads each path as all the files of one student.
ClassWork read_students(const Exercise& exercise, std::span<const std::filesystem::path> paths);

}  // namespace lookback
