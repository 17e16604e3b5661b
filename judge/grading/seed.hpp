#pragma once

#include <string>

namespace lookback {

// This user's secret seed: made at random on first use, kept private, and reused ever after.
std::string secret_seed();

}  // namespace lookback
