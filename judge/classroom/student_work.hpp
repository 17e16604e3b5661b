#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "judge/classroom/downloads/download_name.hpp"
#include "judge/grading/submission.hpp"

namespace lookback {

struct StudentWork {
    std::vector<Submission> attempts;      // one for each download that holds them, oldest first
    std::optional<DownloadName> download;  // of the newest; empty for a plain file or folder
};

struct ClassWork {
    std::vector<StudentWork> students;
    std::set<CourseSystem> systems;    // whose ids the students carry
    std::vector<std::string> skipped;  // loose files that are nobody's submission
};

}  // namespace lookback
