#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace lookback {

// Copies the class as it is at one moment, with the seed and the link key, into a new folder that
// only its owner can read. A failure leaves nothing behind. It is safe while `serve` runs, and
// never upgrades the database. Gives the names of the files.
std::vector<std::string> back_up(const std::string& database_url,
                                 const std::filesystem::path& folder);

}  // namespace lookback
