lookback_library(solution fmt::fmt)
