#pragma once

#include <filesystem>
#include <functional>

#include "judge/store/database.hpp"

// A class's SQLite file appears whole or not at all. So one that is empty, or holds no class, has
// been damaged, and is never taken for a new class.
namespace lookback {

// class.db in the state folder, as a database URL.
std::string default_class_url();

// Unless the file exists, `fill` makes its tables under another name, and it is then renamed.
void create_class_file(const std::filesystem::path& file,
                       const std::function<void(Database&)>& fill);

// Throws DamagedData, and leaves the file as it is.
void check_class_file(Database& database);

}  // namespace lookback
