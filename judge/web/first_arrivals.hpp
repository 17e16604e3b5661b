#pragma once

#include <deque>
#include <map>
#include <mutex>
#include <string>

#include "judge/store/people.hpp"

namespace lookback::web {

// Remembers when a submission first came, if it could not be stored then. When the same bytes are
// sent again they keep that time, so a busy database or a full queue makes nobody late.
class FirstArrivals {
public:
    // The time at which these bytes were turned away, or else `now`.
    Timestamp find(PersonId person, std::string_view body, Timestamp now);
    void remember(PersonId person, std::string_view body, Timestamp time);

private:
    struct Arrival {
        std::string digest;
        Timestamp time;
    };

    std::mutex mutex_;
    std::map<PersonId, std::deque<Arrival>> arrivals_;  // each person's last few
};

}  // namespace lookback::web
