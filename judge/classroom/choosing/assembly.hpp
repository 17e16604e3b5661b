#pragma once

#include <span>
#include <variant>

#include "judge/classroom/unpacking/entry.hpp"
#include "judge/grading/result.hpp"
#include "judge/languages/source.hpp"

namespace lookback {

// What the file is called when it runs: a notebook or a header becomes a source file.
std::string main_name(const Entry& chosen, Language language);

// The chosen one of a student's `files`, with those that it may import, under the names by which it
// imports them. JE if it needs one that cannot be laid out below its folder.
std::variant<Source, Result> assemble_source(const Entry& chosen, Language language,
                                             std::span<const HandedFile> files);

}  // namespace lookback
