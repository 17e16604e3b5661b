#pragma once

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "judge/classroom/zip_writer.hpp"
#include "judge/support/text.hpp"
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

inline void write_all(const Workspace& workspace, const fs::path& folder, const Files& files) {
    for (const ZipMember& file : files) {
        workspace.write(folder / file.name, file.contents);
    }
}

}  // namespace lookback::testing
