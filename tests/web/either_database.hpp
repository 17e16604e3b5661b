#pragma once

#include <memory>

#include "judge/store/database.hpp"
#include "tests/support/postgres.hpp"
#include "tests/web/served_class.hpp"

namespace lookback::testing {

// Each of its tests runs on SQLite and on PostgreSQL.
class EitherDatabase : public ::testing::TestWithParam<std::string> {
protected:
    // A server that does its own grading.
    RunningServer serve(std::vector<std::string> arguments) const {
        arguments.insert(arguments.end(), {"--database", url, "--jobs", "2"});
        return RunningServer(workspace, std::move(arguments));
    }

    void change(const std::string& sql) const {
        Database(url).write([&](Transaction& transaction) { transaction.run_script(sql); });
    }

    Workspace workspace;
    std::unique_ptr<Postgres> postgres =
        GetParam() == "postgresql" ? std::make_unique<Postgres>() : nullptr;
    std::string url =
        postgres ? postgres->url() : "sqlite:" + (workspace.root() / "class.db").string();
};

inline const auto both_databases = ::testing::Values("sqlite", "postgresql");

inline std::string database_name(const ::testing::TestParamInfo<std::string>& instance) {
    return instance.param;
}

}  // namespace lookback::testing
