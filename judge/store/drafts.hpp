#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "judge/languages/language.hpp"
#include "judge/store/people.hpp"

namespace lookback {

struct Draft {
    std::string source;
    std::int64_t version = 0;  // 0 until it is first saved
    Timestamp saved_at = 0;
};

// Text that something else took the place of in the editor.
struct EarlierDraft {
    Language language = Language::python;
    std::string source;
    std::string reason;  // what replaced it, for the student to read
    Timestamp replaced_at = current_time();
};

// One person's unsubmitted code for one exercise. Of joined entries, the newest draft is theirs.
class Drafts {
public:
    Drafts(Database& database, PersonId person, std::string exercise)
        : database_(database), person_(person), exercise_(std::move(exercise)) {}

    std::map<Language, Draft> all();

    // Saves `source` only if the stored draft still has the version that it was written from.
    // Gives what is stored afterwards, so the caller can tell.
    Draft save(Language language, const std::string& source, std::int64_t from_version);

    // The last `most_earlier`, newest first.
    std::vector<EarlierDraft> earlier();
    // Text that is kept already only moves to the front.
    void set_aside(const EarlierDraft& draft);

    static constexpr int most_earlier = 20;

private:
    Database& database_;
    PersonId person_;
    std::string exercise_;
};

}  // namespace lookback
