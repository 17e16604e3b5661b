#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/classroom/unpacking/zip_writer.hpp"
#include "judge/exercises/exercise.hpp"
#include "judge/grading/json.hpp"

// Code as the API carries it: the text of one file, or a zip for work that is a tree of files.
namespace lookback::web {

// "language" in the body, which must be one that the exercise takes.
Language language_member(const Json& body, const Exercise& exercise);

// From "language" and "source", or from "archive".
Source source_in(const Json& body, const Exercise& exercise);

// From a file as it was saved: code, a notebook or an archive. Throws InputError.
Source source_in_file(const std::string& name, std::string_view bytes, const Exercise& exercise);

std::size_t size_of(const Source& source);

// Its files, the main one first, with `folder` before each name.
std::vector<ZipMember> zip_members(const Source& source, const std::string& folder = "");

// A tree also gets its `files`, and an `archive` that `source_in` reads back.
Json describe(const Source& source);

}  // namespace lookback::web
