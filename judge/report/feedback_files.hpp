#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "judge/classroom/downloads/download_name.hpp"
#include "judge/classroom/grade.hpp"

// Hands each student's feedback back, as a page in a folder or through the course system.
namespace lookback {

// Also removes the pages that an earlier run wrote there and this one does not, and gives notes
// on that.
std::vector<std::string> write_feedback_folder(const std::filesystem::path& folder,
                                               const Exercise& exercise,
                                               std::span<const Grade> grades);

struct FeedbackZip {
    std::string bytes;
    std::vector<std::string> notes;  // on who is not in it
};

// What Canvas's "Re-Upload Submissions" and Moodle's "Upload multiple feedback files in a zip"
// take. `downloads` has the name that the system gave to the newest work of each of the first
// grades.
FeedbackZip feedback_zip(const Exercise& exercise, std::span<const Grade> grades,
                         std::span<const std::optional<DownloadName>> downloads);

}  // namespace lookback
