#pragma once

#include <chrono>
#include <cstddef>
#include <map>
#include <memory>
#include <mutex>

#include "judge/store/people.hpp"

namespace lookback::web {

// How much of the server one person may use.
struct Quota {
    std::size_t pending_submissions;
    long open_requests;
    double upload_bytes_per_hour;  // and at once
};

Quota quota_of(Role role);

// Keeps each person to their share of open requests and of uploads, which end up on the disk.
class Quotas {
public:
    using Clock = std::chrono::steady_clock;

    // The request counts as open while the result lives. Throws a Refusal past the share.
    std::shared_ptr<void> admit(const Person& person, std::size_t body_bytes,
                                Clock::time_point now = Clock::now());

private:
    struct Use {
        std::shared_ptr<void> places = std::make_shared<char>();  // one copy for each request
        Clock::time_point paid_off;  // when the uploads so far will all have been earned
    };

    std::mutex mutex_;
    std::map<PersonId, Use> uses_;
};

}  // namespace lookback::web
