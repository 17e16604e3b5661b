#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "judge/sandbox/folder.hpp"
#include "judge/sandbox/supervisor/child.hpp"
#include "judge/sandbox/supervisor/probe.hpp"

namespace lookback::supervision {

// Holds one child to its limits.
//
// Time is CPU time, and idleness is time in which no thread even wants a core, so a busy machine
// changes neither. The wall clock only decides when the judge itself has stalled.
class Watch {
public:
    Watch(Child& child, const Setup& setup, std::string scratch, FolderSize staged);

    // Until the child ends, breaks a limit or, if it is a driver, answers.
    Usage follow(const Order& order);

    // Keeps a waiting driver within its limits until the judge speaks again. A fault that it finds
    // is thrown by the next `follow`.
    void guard();

    const std::string& last_words() const { return last_words_; }

private:
    using Clock = std::chrono::steady_clock;

    void start_case();
    bool is_prepared();
    void record(double cpu_seconds, std::size_t memory_bytes);
    std::optional<Ending> react(Child::Event event, bool working);
    std::optional<Ending> sample(bool working);
    std::optional<Ending> broken_limit() const;
    Usage conclude(Ending ending);

    Child& child_;
    const Setup& setup_;
    std::string scratch_;
    FolderSize staged_;
    std::optional<Usage> final_;
    std::optional<std::string> fault_;
    std::string last_words_;
    bool prepared_ = false;
    bool paused_ = false;

    Clock::time_point sampled_at_ = Clock::now();
    Clock::time_point case_began_at_;
    double allowed_seconds_ = 0;
    double cpu_seconds_ = 0;
    double cpu_before_case_ = 0;
    double slowest_case_ = 0;
    double idle_seconds_ = 0;   // in this case
    double spent_seconds_ = 0;  // of CPU and sleep, in this run or batch
    std::size_t memory_bytes_ = 0;
    std::size_t cases_ = 0;
    std::size_t cases_ended_ = 0;
};

}  // namespace lookback::supervision
