#pragma once

#include <algorithm>

#include "judge/grading/json.hpp"
#include "judge/store/kept_results.hpp"

// A mark on the kept results shows which rows of a later run were not graded again.
namespace lookback::testing {

inline constexpr std::string_view kept_mark = " (kept)";

// Gives how many there are.
inline std::ptrdiff_t mark_kept_results(Database&& database) {
    const SqlRows keys = database.read("SELECT key FROM results");
    for (const SqlRow& key : keys) {
        Result result = find_kept_result(database, key.text(0)).value();
        result.message += kept_mark;
        keep_result(database, key.text(0), result);
    }
    return std::ssize(keys);
}

inline std::ptrdiff_t count_marked(const Json& rows) {
    return std::count_if(rows.begin(), rows.end(), [](const Json& row) {
        return row.at("message").get<std::string>().ends_with(kept_mark);
    });
}

}  // namespace lookback::testing
