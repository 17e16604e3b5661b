#pragma once

#include <span>

#include "judge/store/database.hpp"

// The history of each database's tables. A database's format version is the number of steps that
// it has had. A released step never changes: add another.
namespace lookback {

using SchemaStep = void (*)(Transaction&);

std::span<const SchemaStep> class_steps();
std::span<const SchemaStep> result_steps();

}  // namespace lookback
