#pragma once

#include <span>
#include <string>

#include "judge/classroom/grade.hpp"

// Self-contained pages that load nothing, and in which students' text stays text.
namespace lookback {

// The teacher's page on a whole class. It shows the code of each submission that holds a Source.
std::string class_report(const Exercise& exercise, std::span<const Grade> grades);

// One student's page, with nothing of anybody else's, and no script.
std::string feedback_page(const Exercise& exercise, const Grade& grade);

// Whether a file that starts with these bytes is such a page.
bool is_feedback_page(std::string_view start);

}  // namespace lookback
