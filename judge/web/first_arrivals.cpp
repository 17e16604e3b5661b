#include "judge/web/first_arrivals.hpp"

#include <algorithm>

#include "judge/support/crypto.hpp"

namespace lookback::web {

Timestamp FirstArrivals::find(PersonId person, std::string_view body, Timestamp now) {
    const std::string wanted = digest({body});
    const std::scoped_lock lock(mutex_);
    const std::deque<Arrival>& own = arrivals_[person];
    const auto found = std::ranges::find(own, wanted, &Arrival::digest);
    return found == own.end() ? now : found->time;
}

void FirstArrivals::remember(PersonId person, std::string_view body, Timestamp time) {
    constexpr std::size_t most_per_person = 16;
    Arrival arrival{digest({body}), time};
    const std::scoped_lock lock(mutex_);
    std::deque<Arrival>& own = arrivals_[person];
    if (std::ranges::count(own, arrival.digest, &Arrival::digest) == 0) {
        own.push_front(std::move(arrival));
        own.resize(std::min(own.size(), most_per_person));
    }
}

}  // namespace lookback::web
