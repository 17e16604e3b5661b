#include "judge/sandbox/supervisor/watch.hpp"

#include <algorithm>
#include <utility>

#include "judge/support/errors.hpp"

namespace lookback::supervision {
namespace {

constexpr std::chrono::milliseconds sample_period{10};
constexpr int guard_period_ms = 100;
// Under a very short time limit, a runtime may still start and a thread may still doze.
constexpr double least_patience_seconds = 1;

double stall_seconds(double allowed_seconds) {
    return 120 + 60 * allowed_seconds;
}

}  // namespace

Watch::Watch(Child& child, const Setup& setup, std::string scratch, FolderSize staged)
    : child_(child), setup_(setup), scratch_(std::move(scratch)), staged_(staged) {}

Usage Watch::follow(const Order& order) {
    if (final_) {
        return *final_;
    }
    allowed_seconds_ = setup_.limits.cpu_seconds;
    if (order.kind == Order::Kind::start_driver) {
        allowed_seconds_ = std::max(allowed_seconds_, least_patience_seconds);
    }
    sampled_at_ = Clock::now();
    cases_left_ = order.cases;
    reply_bytes_ = 0;
    slowest_case_ = 0;
    start_case();
    if (order.kind == Order::Kind::exchange) {
        child_.announce(order);
    }
    while (true) {
        const auto event = child_.wait_for_event(static_cast<int>(sample_period.count()));
        if (event == Child::Event::judge_spoke) {
            throw JudgeFault("the judge has gone");
        }
        if (const auto ending = react(event, true)) {
            return conclude(*ending);
        }
    }
}

void Watch::guard() {
    // Until the next batch, a stray thread may use one more time limit, whatever the last took.
    start_case();
    while (!final_) {
        const auto event = child_.wait_for_event(guard_period_ms);
        if (event == Child::Event::judge_spoke) {
            return;
        }
        const auto ending = react(event, false);
        if (ending && ending != Ending::answered) {
            conclude(*ending);
        }
    }
}

void Watch::start_case() {
    cpu_before_case_ = cpu_seconds_;
    case_began_at_ = Clock::now();
    idle_seconds_ = 0;
}

std::optional<Ending> Watch::react(Child::Event event, bool working) {
    if (event == Child::Event::ended) {
        return Ending::exited;
    }
    if (event == Child::Event::answered) {
        return sample(false).value_or(Ending::answered);
    }
    if (event == Child::Event::wants_thread) {
        if (thread_count(child_.pid()) >= max_threads) {
            return Ending::too_many_threads;
        }
        child_.admit_thread();
    }
    return Clock::now() - sampled_at_ >= sample_period ? sample(working) : std::nullopt;
}

std::optional<Ending> Watch::sample(bool working) {
    using Seconds = std::chrono::duration<double>;
    const auto now = Clock::now();
    const Seconds gap = std::min<Seconds>(now - std::exchange(sampled_at_, now), 2 * sample_period);
    if (working && Seconds(now - case_began_at_).count() > stall_seconds(allowed_seconds_)) {
        throw JudgeFault("the machine is too busy: a run got almost no processor time");
    }
    if (setup_.compiler) {
        return std::nullopt;
    }
    const Vitals vitals = read_vitals(child_.pid());
    memory_bytes_ = std::max(memory_bytes_, vitals.peak_memory_bytes);
    cpu_seconds_ = std::max(cpu_seconds_, cpu_seconds_of(child_.pid()));
    slowest_case_ = std::max(slowest_case_, cpu_seconds_ - cpu_before_case_);
    idle_seconds_ += working && !vitals.busy ? gap.count() : 0;
    if (thread_count(child_.pid()) > max_threads) {
        return Ending::too_many_threads;
    }
    const std::size_t replied = child_.reply_bytes();
    if (std::exchange(reply_bytes_, replied) < replied && cases_left_ > 1) {
        --cases_left_;
        start_case();
    }
    return broken_limit();
}

std::optional<Ending> Watch::broken_limit() const {
    if (memory_bytes_ > setup_.limits.memory_bytes) {
        return Ending::out_of_memory;
    }
    if (child_.printed_bytes() > setup_.limits.output_bytes) {
        return Ending::too_much_output;
    }
    if (slowest_case_ > allowed_seconds_) {
        return Ending::out_of_time;
    }
    if (idle_seconds_ > std::max(allowed_seconds_, least_patience_seconds)) {
        return Ending::idle;
    }
    const std::size_t most_files = staged_.files + max_scratch_files;
    const FolderSize size = measure_folder(scratch_, most_files);
    if (size.files > most_files || size.bytes > staged_.bytes + max_scratch_bytes) {
        return Ending::scratch_full;
    }
    return std::nullopt;
}

Usage Watch::conclude(Ending ending) {
    if (ending == Ending::answered) {
        return {ending, 0, slowest_case_, memory_bytes_};
    }
    Usage usage = child_.reap();
    slowest_case_ = std::max(slowest_case_, usage.cpu_seconds - cpu_before_case_);
    memory_bytes_ = std::max(memory_bytes_, usage.memory_bytes);
    if (ending != Ending::exited) {
        usage.ending = ending;
    } else if (!setup_.compiler) {
        usage.ending = broken_limit().value_or(usage.ending);
    }
    usage.cpu_seconds = slowest_case_;
    usage.memory_bytes = memory_bytes_;
    final_ = usage;
    return usage;
}

}  // namespace lookback::supervision
