#pragma once

#include <filesystem>
#include <span>

#include "judge/classroom/unpacking/zip_writer.hpp"
#include "judge/support/new_folder.hpp"

// Where an export goes. It is checked before the work starts, and then written whole or not at all.
namespace lookback {

// Throws InputError if `out` could not be written, or something else is there.
void require_zip_path(const std::filesystem::path& out);

void write_new_folder(const std::filesystem::path& out, std::span<const ZipMember> files);

}  // namespace lookback
