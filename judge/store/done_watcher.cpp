#include "judge/store/done_watcher.hpp"

#include <optional>
#include <set>

namespace lookback {
namespace {

// Nothing while the database is out of reach.
std::optional<std::set<SubmissionId>> pending_submissions(Database& database) {
    try {
        std::set<SubmissionId> pending;
        for (const SqlRow& row :
             database.read("SELECT submission FROM jobs WHERE person IS NOT NULL")) {
            pending.insert(row.integer(0));
        }
        return pending;
    } catch (const std::exception&) {
        return std::nullopt;
    }
}

}  // namespace

DoneWatcher::DoneWatcher(Database& database)
    : database_(database), thread_(std::bind_front(&DoneWatcher::watch, this)) {
    database.start_listening();
}

void DoneWatcher::when_done(SubmissionId id, std::chrono::milliseconds timeout,
                            std::function<void()> then) {
    {
        const std::lock_guard lock(mutex_);
        arrivals_.push_back({id, std::chrono::steady_clock::now() + timeout, std::move(then)});
    }
    // It may be done already.
    database_.notifier(Event::job_done).notify();
}

void DoneWatcher::wake_finished_waiters(std::list<Waiter>& waiters) {
    const auto pending = pending_submissions(database_);
    const auto now = std::chrono::steady_clock::now();
    waiters.remove_if([&](const Waiter& waiter) {
        const bool satisfied = now >= waiter.deadline || (pending && !pending->contains(waiter.id));
        if (satisfied) {
            waiter.then();
        }
        return satisfied;
    });
}

void DoneWatcher::watch(const std::stop_token& stop) {
    Notifier& notifier = database_.notifier(Event::job_done);
    std::list<Waiter> waiters;
    const auto admit_arrivals = [&] {
        const std::lock_guard lock(mutex_);
        waiters.splice(waiters.end(), arrivals_);
    };
    while (!stop.stop_requested()) {
        const auto seen = notifier.count();
        admit_arrivals();
        if (!waiters.empty()) {
            wake_finished_waiters(waiters);
        }
        notifier.wait(seen, stop);
    }
    admit_arrivals();
    for (const Waiter& waiter : waiters) {
        waiter.then();
    }
}

}  // namespace lookback
