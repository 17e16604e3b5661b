#pragma once

#include <string>

#include "judge/store/database.hpp"
#include "tests/support/workspace.hpp"

namespace lookback::testing {

// Fills an empty database from a sample of an old format, and leaves it in that format.
inline void load_sample(Database& database, const std::string& name) {
    std::string sql = read_file(source_path("tests/store") / name);
    // PostgreSQL writes X'00' as '\x00'.
    for (std::size_t place = 0;
         !database.is_file() && (place = sql.find(" X'", place)) != sql.npos;) {
        sql.replace(place, 3, " '\\x");
    }
    database.write([&](Transaction& transaction) {
        transaction.run_script("{lock_schema}");
        transaction.run_script(sql);
    });
}

}  // namespace lookback::testing
