#include "judge/web/quotas.hpp"

#include <algorithm>

#include "judge/sandbox/settings.hpp"
#include "judge/web/http.hpp"

namespace lookback::web {

Quota quota_of(Role role) {
    // The teacher's link is also the one that scripts use.
    return role == Role::teacher ? Quota{32, 512, 65536.0 * mebibyte}
                                 : Quota{4, 16, 64.0 * mebibyte};
}

std::shared_ptr<void> Quotas::admit(const Person& person, std::size_t body_bytes,
                                    Clock::time_point now) {
    using namespace std::chrono;
    const Quota share = quota_of(person.role);
    const std::scoped_lock lock(mutex_);
    Use& use = uses_[person.id];
    if (use.places.use_count() > share.open_requests) {
        throw Refusal(Status::too_many, "You have too many requests open at once.",
                      {{"Retry-After", "1"}});
    }
    const double part = static_cast<double>(body_bytes) / share.upload_bytes_per_hour;
    const auto paid_off =
        std::max(use.paid_off, now) + duration_cast<Clock::duration>(part * hours(1));
    if (const auto excess = paid_off - now - hours(1); body_bytes > 0 && excess > seconds(0)) {
        throw Refusal(Status::too_many, "You have sent too much in the last hour.",
                      {{"Retry-After", std::to_string(ceil<seconds>(excess).count())}});
    }
    use.paid_off = paid_off;
    return use.places;
}

}  // namespace lookback::web
