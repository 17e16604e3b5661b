lookback_library(solution)
