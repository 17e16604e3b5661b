#pragma once

#include "judge/store/database.hpp"

namespace lookback {

// These make the tables, or bring an earlier release's up to date. They throw JudgeFault, and
// change nothing, if the database is damaged or a later release has written it.

// A class, its queue and its kept results.
void prepare_class_tables(Database& database);

// Kept results alone.
void prepare_result_tables(Database& database);

}  // namespace lookback
