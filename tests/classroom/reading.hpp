#pragma once

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "judge/classroom/class_reader.hpp"
#include "judge/classroom/unpacking/zip_writer.hpp"
#include "judge/exercises/load.hpp"
#include "tests/support/workspace.hpp"

namespace lookback::testing {

using Files = std::vector<ZipMember>;

// Enough to be chosen as a solution. `mark` tells one from another.
inline std::string definition(const std::string& mark = "") {
    return "def attention_weights(query, keys):\n    return []  # " + mark + "\n";
}

inline ClassWork read_class(std::span<const fs::path> paths) {
    return lookback::read_class(*default_exercise(), paths);
}

inline ClassWork read_as_folder(const Files& files) {
    const Workspace workspace;
    for (const ZipMember& file : files) {
        workspace.write("class/" + file.name, file.contents);
    }
    return read_class(std::array{workspace.root() / "class"});
}

inline ClassWork read_as_zip(const Files& files) {
    const Workspace workspace;
    return read_class(std::array{workspace.write("class.zip", zip_of(files))});
}

// "main+helper+helper", or the verdict and message of a row that has no code.
inline std::string outcome_of(const Submission& submission) {
    if (const auto* result = std::get_if<Result>(&submission.work)) {
        return std::string(to_string(result->verdict)) + " " + result->message;
    }
    const auto& source = std::get<Source>(submission.work);
    std::string names = source.main.name;
    for (const SourceFile& helper : source.helpers) {
        names += "+" + helper.name;
    }
    return names;
}

// "student: outcome" for each attempt.
inline std::vector<std::string> rows_of(const ClassWork& work) {
    std::vector<std::string> rows;
    for (const StudentWork& student : work.students) {
        for (const Submission& submission : student.attempts) {
            rows.push_back(submission.student + ": " + outcome_of(submission));
        }
    }
    return rows;
}

inline Submission one_student(const Files& files, const Exercise& exercise = *default_exercise()) {
    const Workspace workspace;
    const std::array paths{workspace.write("ada.zip", zip_of(files))};
    return read_students(exercise, paths).students.at(0).attempts.at(0);
}

}  // namespace lookback::testing
