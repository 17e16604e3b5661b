#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "tests/support/background.hpp"
#include "tests/support/http_client.hpp"
#include "tests/support/workspace.hpp"

namespace lookback::testing {

// `lookback serve ARGUMENTS…`, on a free port unless they name one. It is ready once constructed.
// A later server in the same workspace has the same class and tokens.
class RunningServer : public Background {
public:
    explicit RunningServer(const Workspace& workspace, std::vector<std::string> arguments = {});

    std::uint16_t port() const { return teacher_.port; }

    // Whoever has the printed link.
    const ApiClient& teacher() const { return teacher_; }

    // In the roster's order.
    std::vector<ApiClient> students() const;

private:
    ApiClient teacher_;
};

// Writes a roster of "Student 1", "Student 2" and so on, and gives its path.
std::string write_roster(const Workspace& workspace, std::size_t students);

}  // namespace lookback::testing
