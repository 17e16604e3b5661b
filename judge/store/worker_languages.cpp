#include "judge/store/worker_languages.hpp"

#include <chrono>

namespace lookback {
namespace {

constexpr std::chrono::milliseconds time_until_forgotten = std::chrono::minutes(10);

}  // namespace

void announce_languages(Database& database, std::span<const Language> languages) {
    database.write(
        [&](Transaction& transaction) {
            for (const Language language : languages) {
                transaction.post(
                    "INSERT INTO worker_languages (language, announced_at) VALUES ($1, {now}) "
                    "ON CONFLICT (language) DO UPDATE SET announced_at = excluded.announced_at",
                    {to_string(language)});
            }
        },
        Durability::lazy);
}

std::vector<Language> announced_languages(Database& database) {
    std::vector<Language> languages;
    for (const SqlRow& row :
         database.read("SELECT language FROM worker_languages WHERE announced_at > "
                       "(SELECT MAX(announced_at) FROM worker_languages) - $1",
                       {time_until_forgotten.count()})) {
        if (const auto language = language_named(row.text(0))) {
            languages.push_back(*language);
        }
    }
    return languages;
}

}  // namespace lookback
