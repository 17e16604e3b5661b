#pragma once

#include "judge/exercises/trial.hpp"
#include "judge/report/view.hpp"

namespace lookback {

// The call, and expected against actual: as bars for a number or a vector, and as two grids with
// the wrong cells marked for a matrix. Of a large result it shows the part with the first mistake.
View counterexample_view(const Exercise& exercise, const Trial& trial, Language language,
                         Form form);

}  // namespace lookback
