#pragma once

#include <functional>

#include "judge/store/database.hpp"

namespace lookback {

// These make the tables, or bring an earlier release's up to date, in one transaction. They throw
// JudgeFault, and change nothing, if the database is damaged or a later release has written it.

// A class, its queue and its kept results. `then` runs in the same transaction, so if it throws,
// not even the format changes.
void prepare_class_tables(Database& database, const std::function<void(Transaction&)>& then = {});

// Kept results alone.
void prepare_result_tables(Database& database);

}  // namespace lookback
