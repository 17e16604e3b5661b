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

// One student's archive, notebook or source file, from memory. Throws InputError, with a message
// for the student, unless it holds one solution.
Source read_upload(const Exercise& exercise, const std::string& file_name, std::string_view bytes);

}  // namespace lookback
