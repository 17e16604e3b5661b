#include "tests/support/workspace.hpp"

#include "judge/support/crypto.hpp"

namespace lookback::testing {

fs::path program_path() {
    return LOOKBACK_PROGRAM;
}

std::optional<fs::path> find_program(std::string_view name) {
    const auto found = find_programs(name);
    return found.empty() ? std::nullopt : std::optional(found.front());
}

fs::path source_path(const fs::path& relative) {
    return LOOKBACK_SOURCE / relative;
}

Workspace::Workspace()
    : root_(fs::temp_directory_path() / ("lookback-test-" + random_token().substr(0, 12))),
      environment_(current_environment()) {
    fs::create_directories(root_);
    set("XDG_STATE_HOME", (root_ / "state").string());
    set("XDG_CACHE_HOME", LOOKBACK_TEST_CACHE);
}

Workspace::~Workspace() {
    std::error_code ignored;
    fs::remove_all(root_, ignored);
}

fs::path Workspace::write(const fs::path& relative, std::string_view contents) const {
    fs::path path = root_ / relative;
    fs::create_directories(path.parent_path());
    write_file(path, contents);
    return path;
}

std::string Workspace::read(const fs::path& relative) const {
    return read_file(root_ / relative);
}

void Workspace::set(std::string_view name, std::string_view value) {
    const std::string prefix = std::string(name) + "=";
    std::erase_if(environment_, [&](const std::string& old) { return old.starts_with(prefix); });
    environment_.push_back(prefix + std::string(value));
}

Command Workspace::command(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), program_path());
    return {std::move(arguments), environment_, root_};
}

Captured Workspace::run(std::vector<std::string> arguments, std::string_view input) const {
    return capture(command(std::move(arguments)), input);
}

}  // namespace lookback::testing
