#pragma once

#include <span>
#include <vector>

#include "judge/languages/language.hpp"
#include "judge/store/database.hpp"

// Workers say which languages they grade, so that the page offers no other.
namespace lookback {

void announce_languages(Database& database, std::span<const Language> languages);

// Those that were announced at about the time of the latest announcement. So a language does not
// vanish while its worker restarts, or while all workers are down. Empty before the first worker.
std::vector<Language> announced_languages(Database& database);

}  // namespace lookback
