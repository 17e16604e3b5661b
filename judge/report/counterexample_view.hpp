#pragma once

#include "judge/exercises/call_text.hpp"
#include "judge/exercises/trial.hpp"
#include "judge/report/view.hpp"

namespace lookback {

// The call, and each wrong member against the expected one: as bars for a number or a vector, and
// as two grids for a matrix or a wrong shape. Of a large result it shows only a part, with
// wrong entries in it.
View counterexample_view(const Exercise& exercise, const Trial& trial, const Called& called);

}  // namespace lookback
