#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "judge/languages/language.hpp"
#include "judge/store/people.hpp"

namespace lookback {

struct Draft {
    std::string source;
    std::int64_t version = 0;  // 0 until it is first saved
    Timestamp saved_at = 0;
};

// One person's unsubmitted code for one exercise.
class Drafts {
public:
    Drafts(Database& database, PersonId person, std::string exercise)
        : database_(database), person_(person), exercise_(std::move(exercise)) {}

    std::map<Language, Draft> all();

    // Saves `source` only if the stored draft still has the version that it was written from.
    // Gives what is stored afterwards, so the caller can tell.
    Draft save(Language language, const std::string& source, std::int64_t from_version);

private:
    Database& database_;
    PersonId person_;
    std::string exercise_;
};

}  // namespace lookback
