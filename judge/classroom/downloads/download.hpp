#pragma once

#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "judge/classroom/choosing/choice.hpp"
#include "judge/classroom/student_work.hpp"

namespace lookback {

// Gathers the files of course systems' downloads by student and attempt.
class Downloads {
public:
    // Takes one file or folder of a download, with the entries at and below it.
    void add(const DownloadName& name, Entries entries, const std::string& shown_prefix);

    // What is added from now on belongs to another download.
    void end_download() { ++download_; }

    // In the order of their names.
    std::vector<StudentWork> take_students(const Wanted& wanted);

private:
    struct Attempt {
        DownloadName name;  // of its newest file, and then of the one that was chosen
        std::string shown;
        std::string receipt;
        std::vector<HandedFile> files;
    };
    using Student = std::tuple<CourseSystem, std::string, std::string>;  // id and name
    using Attempts = std::map<int, std::map<std::string, Attempt>>;      // by download, then time

    std::string blackboard_title() const;
    void join_renamed_students();
    static Submission submission_of(Attempt& attempt, const std::string& title,
                                    const Wanted& wanted);

    std::map<Student, Attempts> students_;
    int download_ = 0;
};

}  // namespace lookback
