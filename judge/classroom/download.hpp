#pragma once

#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "judge/classroom/choice.hpp"
#include "judge/classroom/download_name.hpp"
#include "judge/grading/submission.hpp"

namespace lookback {

// Gathers the files of course systems' downloads by student, keeping each one's last attempt.
class Downloads {
public:
    // Takes one file or folder of a download, with the entries at and below it.
    void add(const DownloadName& name, Entries entries, const std::string& shown_prefix);

    // What is added from now on belongs to another download.
    void end_download() { ++download_; }

    std::vector<Submission> take_submissions();

private:
    struct Attempt {
        DownloadName name;
        std::string newest_stamp;
        std::string shown;
        std::string receipt;
        std::vector<HandedFile> files;
    };
    using Student = std::tuple<CourseSystem, std::string, std::string>;  // name and id
    using Attempts = std::map<std::pair<int, std::string>, Attempt>;     // by download and time

    std::string blackboard_title() const;

    std::map<Student, Attempts> students_;
    int download_ = 0;
};

}  // namespace lookback
