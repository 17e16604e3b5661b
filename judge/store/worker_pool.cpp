#include "judge/store/worker_pool.hpp"

#include "judge/store/records.hpp"
#include "judge/store/worker_languages.hpp"
#include "judge/support/crypto.hpp"

namespace lookback {
namespace {

// Time for a live worker to reconnect and renew, after its presence lock was seen free.
constexpr std::chrono::milliseconds reconnect_grace_period = 4 * poll_interval;

// A JE may come from one faulty machine or a passing fault, so the job is tried this many times.
constexpr int attempts_for_judge_error = 3;

constexpr std::chrono::minutes time_between_announcements{1};

WorkerId new_worker_id() {
    constexpr std::size_t hex_digits = 15;  // the most that fit a positive 64-bit number
    return std::stoll(random_token().substr(0, hex_digits), nullptr, 16);
}

}  // namespace

PoolOptions options_for(const Database& database, unsigned threads) {
    PoolOptions options{.threads = threads};
    if (!database.is_file() && threads > 0) {
        options.languages = gradable_languages();
        options.announces_languages = true;
    }
    return options;
}

WorkerPool::WorkerPool(Database& database, const PoolOptions& options, JobHandler handler)
    : database_(database),
      queue_(database),
      handler_(std::move(handler)),
      attempts_left_(options.threads),
      claimant_{new_worker_id(), options.lease, options.languages},
      next_announcement_(options.announces_languages
                             ? std::optional(std::chrono::steady_clock::now())
                             : std::nullopt),
      lease_thread_(std::bind_front(&WorkerPool::maintain_leases, this)) {
    database.start_listening();
    const unsigned threads_for_runs = (options.threads + 1) / 2;
    while (threads_.size() < options.threads + threads_for_runs) {
        threads_.emplace_back(std::bind_front(&WorkerPool::take_jobs, this));
    }
}

WorkerPool::~WorkerPool() {
    for (std::jthread& thread : threads_) {
        thread.request_stop();
    }
}

// Repeats `step` until it succeeds. False if told to stop before that.
bool WorkerPool::retry_until_done(const std::function<void()>& step, const std::stop_token& stop) {
    do {
        try {
            step();
            return true;
        } catch (const std::exception& fault) {
            log_.report(fault);
            sleep_one_interval(stop);
        }
    } while (!stop.stop_requested());
    return false;
}

void WorkerPool::take_jobs(const std::stop_token& stop) {
    while (true) {
        std::unique_lock claiming(claiming_);
        const std::optional<Job> job = next_job(stop);
        if (!job) {
            return;
        }
        const unsigned attempts = job->mode == Mode::submit ? 1 : 0;
        attempts_left_ -= attempts;
        std::unique_lock lock(mutex_);
        const auto held = held_.insert(job->submission);
        if (job->losses >= losses_to_run_alone) {
            job_released_.wait(lock, [&] { return held_.size() == 1; });
        } else {
            claiming.unlock();
        }
        lock.unlock();

        process_job(*job, stop);

        lock.lock();
        held_.erase(held);
        job_released_.notify_all();
        attempts_left_ += attempts;
        // The thread that is looking for work may have passed over an attempt.
        database_.notifier(Event::job_queued).notify();
    }
}

std::optional<Job> WorkerPool::next_job(const std::stop_token& stop) {
    Notifier& notifier = database_.notifier(Event::job_queued);
    std::optional<Job> job;
    while (!job && !stop.stop_requested()) {
        const auto seen = notifier.count();
        const auto claim = [&] {
            const std::lock_guard lock(refusals_);
            claimant_.takes_only_runs = attempts_left_ == 0;
            job = queue_.claim(claimant_);
        };
        if (retry_until_done(claim, stop) && !job) {
            notifier.wait(seen, stop);
        }
    }
    return job;
}

std::optional<Result> WorkerPool::handle(const Job& job) {
    try {
        return handler_(job, load_work(database_, job.submission));
    } catch (const ConnectionLost&) {
        throw;
    } catch (const std::exception& fault) {
        return judge_error(fault.what());
    }
}

void WorkerPool::process_job(const Job& job, const std::stop_token& stop) {
    std::optional<Result> result;
    const auto grade = [&] {
        result = handle(job);
        // A service manager that stops this process may also signal the submission's processes.
        // Their death is not the student's fault, so a failure during shutdown is graded again.
        if (stop.stop_requested() && result && result->verdict != Verdict::AC) {
            Job again = job;
            again.reuse = job.reuse == Reuse::none ? Reuse::none : Reuse::replace_kept_result;
            result = handle(again);
        }
    };
    if (!retry_until_done(grade, stop)) {
        return;
    }
    if (!result) {
        const std::lock_guard lock(refusals_);
        claimant_.refused_suites.push_back(job.suite);
    } else if (result->verdict == Verdict::JE) {
        tell_operator("submission " + std::to_string(job.submission) + ": " + result->message);
    }
    if (result && (result->verdict != Verdict::JE || job.attempt >= attempts_for_judge_error)) {
        retry_until_done([&] { queue_.finish(job, *result); }, stop);
    } else {
        retry_until_done([&] { queue_.put_back(job); }, stop);
        // Gives other workers the first chance.
        sleep_one_interval(stop);
    }
}

void WorkerPool::announce_if_due() {
    const auto now = std::chrono::steady_clock::now();
    if (next_announcement_ && now >= *next_announcement_) {
        announce_languages(database_, claimant_.languages);
        next_announcement_ = now + time_between_announcements;
    }
}

void WorkerPool::maintain_leases(const std::stop_token& stop) {
    std::unique_ptr<Connection> presence;
    const auto check_leases = [&] {
        // Taken out of `presence`, so that an exception closes it and the next try reconnects.
        std::unique_ptr<Connection> connection = std::move(presence);
        if (!connection) {
            connection = database_.connect();
            connection->hold_presence_lock(claimant_.worker);
        }
        std::unique_lock lock(mutex_);
        const std::vector held(held_.begin(), held_.end());
        lock.unlock();
        if (!held.empty()) {
            queue_.renew(claimant_.worker, held, claimant_.lease);
        }
        // An idle connection would not notice that it is lost, and its presence lock with it.
        connection->run("SELECT 1", {});
        const std::vector<WorkerId> busy = queue_.busy_workers();
        for (const WorkerId worker : busy) {
            if (worker != claimant_.worker && !connection->is_presence_locked(worker)) {
                queue_.shorten_leases(worker, reconnect_grace_period);
            }
        }
        if (!busy.empty()) {
            queue_.reclaim_expired();
        }
        announce_if_due();
        presence = std::move(connection);
    };
    while (!stop.stop_requested() && retry_until_done(check_leases, stop)) {
        sleep_one_interval(stop);
    }
}

}  // namespace lookback
