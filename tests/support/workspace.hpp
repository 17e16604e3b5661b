#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/support/files.hpp"
#include "judge/support/process.hpp"

namespace lookback::testing {

fs::path program_path();

// The first on PATH.
std::optional<fs::path> find_program(std::string_view name);

// A path inside the checkout.
fs::path source_path(const fs::path& relative);

// A temporary folder in which to run the real program, with a state folder of its own.
// All workspaces share one cache, so that C++ headers are precompiled once.
class Workspace {
public:
    Workspace();
    Workspace(const Workspace&) = delete;
    Workspace& operator=(const Workspace&) = delete;
    ~Workspace();

    const fs::path& root() const { return root_; }

    // Makes the folders on the way, and gives the full path.
    fs::path write(const fs::path& relative, std::string_view contents) const;
    std::string read(const fs::path& relative) const;

    // Sets an environment variable for later commands.
    void set(std::string_view name, std::string_view value);

    // `lookback ARGUMENTS…` in this folder.
    Command command(std::vector<std::string> arguments) const;
    Captured run(std::vector<std::string> arguments, std::string_view input = {}) const;

private:
    fs::path root_;
    std::vector<std::string> environment_;
};

}  // namespace lookback::testing
