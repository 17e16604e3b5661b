#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace lookback {

enum class CourseSystem { canvas, anonymous_canvas, moodle, blackboard };

std::string_view to_string(CourseSystem system);

// What a course system wrote into the name of a file or folder of its download.
struct DownloadName {
    CourseSystem system;
    // Blackboard joins the assignment's title and the username with an underscore, which either
    // may hold too. Both of these are then the joined text.
    std::string student;
    std::string id;
    bool late = false;
    // Sorts by age: Canvas's attachment id, padded, or the time of Blackboard's attempt.
    std::string stamp;
    // The student's own name for the file. Empty for Moodle's folder and Blackboard's receipt.
    std::string original;
};

// Canvas's "team_2_104_5006_a.py" may be user 104's, of the group "team_2", or user 2's file
// "5006_a.py". `usual_attachment`, if known, decides: the ids of one download lie close together.
std::optional<DownloadName> parse_download_name(std::string_view name, CourseSystem system,
                                                std::optional<double> usual_attachment = {});

// The median id of Canvas's attachments among these names. Empty if they have none.
std::optional<double> usual_attachment_id(std::span<const std::string_view> names);

// The system that wrote at least half of the names. One student's odd file name cannot sway it.
std::optional<CourseSystem> system_of_download(std::span<const std::string_view> names);

// The system whose pattern one name fits.
inline std::optional<CourseSystem> system_of_name(std::string_view name) {
    return system_of_download({&name, 1});
}

}  // namespace lookback
