#include "judge/store/schema.hpp"

#include <fmt/core.h>

#include "judge/store/class_file.hpp"
#include "judge/store/schema_steps.hpp"

namespace lookback {
namespace {

using Query = std::function<SqlRows(std::string_view)>;

std::int64_t version_of(const Query& query) {
    if (query("SELECT 1 FROM {tables} WHERE name = 'lookback_version'").empty()) {
        return 0;
    }
    const SqlRows rows = query("SELECT version FROM lookback_version");
    if (rows.size() != 1 || rows[0].integer(0) < 1) {
        throw DamagedData("the database is damaged: its format version is missing");
    }
    return rows[0].integer(0);
}

void upgrade(Transaction& transaction, std::span<const SchemaStep> steps, const std::string& name) {
    transaction.run_script("{lock_schema}");
    const std::int64_t version = version_of([&](auto sql) { return transaction.run(sql); });
    if (version > std::ssize(steps)) {
        throw JudgeFault(fmt::format(
            "{} has format version {}, but this release knows only up to {}; upgrade lookback",
            name, version, steps.size()));
    }
    if (version == 0) {
        transaction.run_script(
            "CREATE TABLE lookback_version (version BIGINT NOT NULL);"
            "INSERT INTO lookback_version VALUES (0)");
    }
    for (const SchemaStep step : steps.subspan(version)) {
        step(transaction);
    }
    transaction.run("UPDATE lookback_version SET version = $1", {steps.size()});
}

void prepare(Database& database, std::span<const SchemaStep> steps,
             const std::function<void(Transaction&)>& then = {}) {
    const bool is_current =
        version_of([&](auto sql) { return database.read(sql); }) == std::ssize(steps);
    if (is_current && !then) {
        return;
    }
    database.write([&](Transaction& transaction) {
        if (!is_current) {
            upgrade(transaction, steps, database.name());
        }
        if (then) {
            then(transaction);
        }
    });
}

}  // namespace

void prepare_class_tables(Database& database, const std::function<void(Transaction&)>& then) {
    try {
        if (database.is_file()) {
            create_class_file(database.file(),
                              [](Database& fresh) { prepare(fresh, class_steps()); });
            // Writing to a damaged file could spread the damage.
            check_class_file(database);
        }
        prepare(database, class_steps(), then);
    } catch (const DamagedData& damage) {
        throw DamagedData(fmt::format(
            "{}; restore it from a backup, or move it away to start afresh", damage.what()));
    }
}

void prepare_result_tables(Database& database) {
    prepare(database, result_steps());
}

}  // namespace lookback
