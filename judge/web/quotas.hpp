#pragma once

#include <array>
#include <chrono>
#include <cstddef>
#include <map>
#include <memory>
#include <mutex>

#include "judge/store/people.hpp"

namespace lookback::web {

// How much of the server one person may use.
struct Quota {
    std::size_t pending_submissions;  // runs and attempts are counted apart
    long open_requests;
    double upload_bytes_per_hour;  // of each kind; it may also come all at once
};

Quota quota_of(Role role);

// Each kind is counted apart, so that nothing else can hold up a Submit, or the saving of a draft.
enum class UploadKind { general, run, draft, file };

// Keeps each person to their quota of open requests and of uploads, which end up on the disk.
class Quotas {
public:
    using Clock = std::chrono::steady_clock;

    // The request counts as open while the result lives. Both throw a Refusal past the quota.
    std::shared_ptr<void> admit(const Person& person, std::size_t body_bytes);
    void charge(const Person& person, UploadKind kind, std::size_t body_bytes);

private:
    struct Use {
        // Each open request holds a copy, so its use count is their number plus one.
        std::shared_ptr<void> open_requests = std::make_shared<char>();
        // A token bucket for each UploadKind: the time at which it is full again.
        std::array<Clock::time_point, 4> full_at;
    };

    std::mutex mutex_;
    std::map<PersonId, Use> uses_;
    std::shared_ptr<void> open_archives_ = std::make_shared<char>();  // counted in the same way
};

}  // namespace lookback::web
