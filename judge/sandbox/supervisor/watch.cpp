#include "judge/sandbox/supervisor/watch.hpp"

#include <sys/wait.h>

#include <algorithm>
#include <utility>

namespace lookback::supervision {
namespace {

constexpr std::chrono::milliseconds sample_period{10};
constexpr int guard_period_ms = 100;
// Under a very short time limit, a runtime may still start and a thread may still doze.
constexpr double least_patience_seconds = 1;

// What a child may use for importing libraries, far above what the largest need.
constexpr double preparation_seconds = 120;
constexpr std::size_t preparation_bytes = 4096 * mebibyte;

// The judge has stalled if a case is this slow by the wall clock, and still within its limits.
constexpr double least_stall_seconds = 120;
constexpr double worst_slowdown = 60;

double stall_seconds(double allowed_seconds) {
    return least_stall_seconds + worst_slowdown * allowed_seconds;
}

std::string signal_name(int signal) {
    const char* name = ::sigabbrev_np(signal);
    return name != nullptr ? std::string("SIG") + name : "signal " + std::to_string(signal);
}

bool may_have_stopped_itself(const Notifications& notifications) {
    return std::ranges::any_of(std::array{SIGSTOP, SIGTSTP, SIGTTIN, SIGTTOU},
                               [&](int signal) { return notifications.may_have_caused(signal); });
}

}  // namespace

Watch::Watch(Child& child, const Setup& setup, std::string scratch, FolderSize staged)
    : child_(child), setup_(setup), scratch_(std::move(scratch)), staged_(staged) {}

Usage Watch::follow(const Order& order) {
    if (fault_) {
        throw JudgeFault(*fault_);
    }
    if (final_) {
        return *final_;
    }
    allowed_seconds_ = setup_.limits.cpu_seconds;
    if (order.kind == Order::Kind::start_driver) {
        allowed_seconds_ = std::max(allowed_seconds_, least_patience_seconds) * order.time_factor;
    }
    sampled_at_ = Clock::now();
    cases_ = order.cases;
    cases_ended_ = 0;
    slowest_case_ = spent_seconds_ = 0;
    start_case();
    if (order.kind == Order::Kind::exchange) {
        child_.announce(order);
    }
    if (std::exchange(paused_, false)) {
        child_.send_signal(SIGCONT);
    }
    std::optional<Ending> ending;
    while (!ending) {
        const auto event = child_.wait_for_event(static_cast<int>(sample_period.count()));
        if (event == Child::Event::judge_spoke) {
            throw JudgeFault("the judge has gone");
        }
        ending = react(event, true);
    }
    // Its turn ends with this order (../turn.hpp), and no thread of it may go on looking around.
    if (ending == Ending::answered && setup_.contained && !order.needs_no_hiding &&
        setup_.namespaces == Namespaces::refused) {
        child_.send_signal(SIGSTOP);
        paused_ = true;
    }
    if (child_.replies()) {
        child_.replies()->copy_new_bytes();
    }
    return conclude(*ending);
}

void Watch::guard() {
    // Until the next batch, a stray thread may use one more time limit, whatever the last took.
    start_case();
    cases_ = 0;
    try {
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
    } catch (const JudgeFault& fault) {
        fault_ = fault.what();
    }
}

void Watch::start_case() {
    cpu_before_case_ = cpu_seconds_;
    case_began_at_ = Clock::now();
    idle_seconds_ = 0;
}

// The first case starts when the child has prepared.
bool Watch::is_prepared() {
    if (!prepared_ && child_.baseline()) {
        prepared_ = true;
        cpu_seconds_ = child_.baseline()->cpu_seconds;
        start_case();
    }
    return prepared_;
}

// Takes in what the child has used in its whole life.
void Watch::record(double cpu_seconds, std::size_t memory_bytes) {
    spent_seconds_ += std::max(cpu_seconds - cpu_seconds_, 0.0);
    cpu_seconds_ = std::max(cpu_seconds_, cpu_seconds);
    slowest_case_ = std::max(slowest_case_, cpu_seconds_ - cpu_before_case_);
    const std::size_t libraries = child_.baseline()->memory_bytes;
    memory_bytes_ = std::max(memory_bytes_, std::max(memory_bytes, libraries) - libraries);
}

std::optional<Ending> Watch::react(Child::Event event, bool working) {
    if (event == Child::Event::ended) {
        return Ending::exited;
    }
    if (event == Child::Event::answered) {
        return sample(false).value_or(Ending::answered);
    }
    if (event == Child::Event::notification && !child_.notifications().answer()) {
        return Ending::too_many_threads;
    }
    return Clock::now() - sampled_at_ >= sample_period ? sample(working) : std::nullopt;
}

std::optional<Ending> Watch::sample(bool working) {
    using Seconds = std::chrono::duration<double>;
    const auto now = Clock::now();
    const Seconds gap = std::min<Seconds>(now - std::exchange(sampled_at_, now), 2 * sample_period);
    if (working && Seconds(now - case_began_at_).count() >
                       stall_seconds(allowed_seconds_) + (prepared_ ? 0 : preparation_seconds)) {
        throw JudgeFault("the machine is too busy: a run got almost no processor time");
    }
    if (setup_.compiler) {
        return std::nullopt;
    }
    const Vitals vitals = read_vitals(child_.pid());
    const double cpu_seconds = cpu_seconds_of(child_.pid());
    if (!is_prepared()) {
        if (cpu_seconds > preparation_seconds || vitals.peak_memory_bytes > preparation_bytes) {
            throw JudgeFault("importing the libraries takes too much time or memory");
        }
        return std::nullopt;
    }
    record(cpu_seconds, vitals.peak_memory_bytes);
    // Whoever stopped it from outside may let it go on. If not, the judge has stalled.
    const bool held_up = vitals.stopped && !may_have_stopped_itself(child_.notifications());
    // Nor is it idle while it waits for this supervisor, which a busy machine may keep waiting too.
    if (working && !vitals.busy && !held_up && !child_.notifications().is_pending()) {
        idle_seconds_ += gap.count();
        spent_seconds_ += gap.count();
    }
    if (vitals.threads > max_threads) {
        return Ending::too_many_threads;
    }
    const auto broken = broken_limit();
    if (working && cases_ > 1 && !broken) {
        child_.replies()->copy_new_bytes();
        const std::size_t ended = child_.replies()->count(cases_ - 1);
        if (std::exchange(cases_ended_, ended) < ended) {
            start_case();
        }
    }
    return broken;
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
        return {ending, 0, slowest_case_, memory_bytes_, spent_seconds_};
    }
    if (ending == Ending::out_of_time || ending == Ending::idle) {
        last_words_ = child_.ask_for_last_words();
    }
    const std::optional<Exit> exit = child_.reap();
    if (!exit && ending == Ending::exited) {
        throw ForkServerLost();
    }
    const int status = exit ? static_cast<int>(exit->status) : SIGKILL;
    const bool signalled = WIFSIGNALED(status);
    const int code = signalled ? WTERMSIG(status) : WEXITSTATUS(status);
    if (ending == Ending::exited && signalled && !child_.notifications().may_have_caused(code)) {
        throw JudgeFault("a run was killed from outside by " + signal_name(code) +
                         (code == SIGKILL ? "; the machine may be out of memory" : ""));
    }
    if (!is_prepared()) {
        throw JudgeFault("the interpreter died while it was starting or importing libraries, by " +
                         (signalled ? signal_name(code) : "exit status " + std::to_string(code)));
    }
    if (exit) {
        record(exit->cpu_seconds, static_cast<std::size_t>(exit->memory_bytes));
    }
    if (ending == Ending::exited) {
        const Ending plain = signalled ? Ending::signalled : Ending::exited;
        ending = setup_.compiler ? plain : broken_limit().value_or(plain);
    }
    final_ = {ending, code, slowest_case_, memory_bytes_, spent_seconds_};
    return *final_;
}

}  // namespace lookback::supervision
