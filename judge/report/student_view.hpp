#pragma once

#include "judge/report/view.hpp"
#include "judge/report/wording.hpp"

namespace lookback {

inline constexpr std::size_t most_shown_source = 64 << 10;

// For row.html, details.html and feedback.html.
View student_view(const Exercise& exercise, const Grade& grade, Reader reader);

View clues_view(std::span<const Clue> clues);

}  // namespace lookback
