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

std::shared_ptr<void> Quotas::admit(const Person& person, std::size_t body_bytes) {
    // An uploaded archive is held in memory, so only a few may be open at once.
    constexpr long most_open_archives = 8;
    const std::scoped_lock lock(mutex_);
    const std::shared_ptr<void>& open_requests = uses_[person.id].open_requests;
    if (open_requests.use_count() > quota_of(person.role).open_requests) {
        throw Refusal(Status::too_many, "You have too many requests open at once.",
                      {{"Retry-After", "1"}});
    }
    if (body_bytes <= max_body_bytes) {
        return open_requests;
    }
    if (open_archives_.use_count() > most_open_archives) {
        throw Refusal(Status::too_many, "Too many large files are being uploaded just now.",
                      {{"Retry-After", "5"}});
    }
    return std::make_shared<std::array<std::shared_ptr<void>, 2>>(
        std::array{open_requests, open_archives_});
}

void Quotas::charge(const Person& person, UploadKind kind, std::size_t body_bytes) {
    using namespace std::chrono;
    // Files are not stored, and a student may need a few tries with the largest.
    const double allowance =
        quota_of(person.role).upload_bytes_per_hour * (kind == UploadKind::file ? 4 : 1);
    const std::scoped_lock lock(mutex_);
    const auto now = Clock::now();
    Clock::time_point& bucket = uses_[person.id].full_at.at(static_cast<std::size_t>(kind));
    const double part = static_cast<double>(body_bytes) / allowance;
    const auto full_at = std::max(bucket, now) + duration_cast<Clock::duration>(part * hours(1));
    if (const auto excess = full_at - now - hours(1); body_bytes > 0 && excess > seconds(0)) {
        throw Refusal(Status::too_many, "You have sent too much in the last hour.",
                      {{"Retry-After", std::to_string(ceil<seconds>(excess).count())}});
    }
    bucket = full_at;
}

}  // namespace lookback::web
