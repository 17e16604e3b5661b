#pragma once

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "judge/classroom/unpacking/zip_writer.hpp"
#include "judge/support/text.hpp"
#include "tests/support/expectations.hpp"
#include "tests/support/workspace.hpp"

namespace lookback::testing {

using Files = std::vector<ZipMember>;

inline std::string sample(const std::string& name) {
    return read_file(source_path("solution/examples") / name);
}

// Runs a program from PATH in the workspace, with the workspace's environment.
inline Command tool(const Workspace& workspace, std::vector<std::string> arguments) {
    Command command = workspace.command({});
    arguments.front() = find_program(arguments.front()).value();
    command.arguments = std::move(arguments);
    return command;
}

inline Captured shell(const Workspace& workspace, const std::string& line,
                      const std::string& input = "") {
    return capture(tool(workspace, {"sh", "-ec", line}), input);
}

// One of the downloads, gradebooks and rosters under tests/classroom/files.
inline std::string course_file(const std::string& name) {
    return source_path("tests/classroom/files") / name;
}

// "STUDENT VERDICT SCORE" for each row of `grade --json`.
inline std::vector<std::string> summary_of(const Captured& run) {
    std::vector<std::string> lines;
    for (const auto& row : graded_rows(run)) {
        lines.push_back(row["student"].get<std::string>() + " " +
                        row["verdict"].get<std::string>() + " " + row["score"].dump());
    }
    return lines;
}

inline void write_all(const Workspace& workspace, const fs::path& folder, const Files& files) {
    for (const ZipMember& file : files) {
        workspace.write(folder / file.name, file.contents);
    }
}

}  // namespace lookback::testing
