#include "judge/web/quotas.hpp"

#include <algorithm>

#include "judge/sandbox/settings.hpp"
#include "judge/web/http.hpp"

namespace lookback::web {

Quota quota_of(Role role) {
    constexpr Quota student{4, 16, 64.0 * mebibyte};
    // The teacher's link is also the one that scripts use.
    constexpr Quota teacher{32, 512, 65536.0 * mebibyte};
    return role == Role::teacher ? teacher : student;
}

std::shared_ptr<void> Quotas::admit(const Person& person, UploadKind kind, std::size_t body_bytes) {
    using namespace std::chrono;
    const Quota quota = quota_of(person.role);
    const std::scoped_lock lock(mutex_);
    Use& use = uses_[person.id];
    if (use.open_requests.use_count() > quota.open_requests) {
        throw Refusal(Status::too_many, "You have too many requests open at once.",
                      {{"Retry-After", "1"}});
    }
    const auto now = Clock::now();
    Clock::time_point& bucket = use.full_at.at(static_cast<std::size_t>(kind));
    const double part = static_cast<double>(body_bytes) / quota.upload_bytes_per_hour;
    const auto full_at = std::max(bucket, now) + duration_cast<Clock::duration>(part * hours(1));
    if (const auto excess = full_at - now - hours(1); body_bytes > 0 && excess > seconds(0)) {
        throw Refusal(Status::too_many, "You have sent too much in the last hour.",
                      {{"Retry-After", std::to_string(ceil<seconds>(excess).count())}});
    }
    bucket = full_at;
    return use.open_requests;
}

}  // namespace lookback::web
