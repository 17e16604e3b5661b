#include "judge/report/progress_bar.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>

#include "judge/report/terminal_table.hpp"

namespace lookback {

ProgressBar::ProgressBar() : enabled_(is_capable_terminal(STDERR_FILENO)) {}

ProgressBar::~ProgressBar() {
    if (drawn_width_ > 0) {
        std::fprintf(stderr, "%*s\r", static_cast<int>(drawn_width_), "");
    }
}

void ProgressBar::show(std::size_t done, std::size_t total) {
    constexpr std::size_t width = 24;
    const auto now = std::chrono::steady_clock::now();
    if (!enabled_ || total == 0 || now - last_drawn_ < std::chrono::milliseconds(50)) {
        return;
    }
    last_drawn_ = now;
    const std::size_t filled = width * std::min(done, total) / total;
    const std::string line =
        fmt::format("Grading [{:<{}}] {}/{}", std::string(filled, '#'), width, done, total);
    drawn_width_ = line.size();
    // The cursor goes back to the margin, so that a warning writes over the bar, not after it.
    std::fprintf(stderr, "%s\r", line.c_str());
}

}  // namespace lookback
