#pragma once

#include <chrono>
#include <cstddef>

namespace lookback {

// Draws on stderr if that is a terminal, and wipes itself away at the end.
class ProgressBar {
public:
    ProgressBar();
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    void show(std::size_t done, std::size_t total);

private:
    bool enabled_;
    std::size_t drawn_width_ = 0;
    std::chrono::steady_clock::time_point last_drawn_;
};

}  // namespace lookback
