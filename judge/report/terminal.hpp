#pragma once

#include <chrono>
#include <cstddef>
#include <span>
#include <string>

#include "judge/grading/submission.hpp"

namespace lookback {

// Whether `descriptor` is a terminal whose user has not turned colour off.
bool wants_colour(int descriptor);

// The details of each failure, then a table of all the grades, then one line on the class.
std::string grades_text(const Exercise& exercise, std::span<const Graded> grades, bool colour);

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
