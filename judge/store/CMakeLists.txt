lookback_library(store lookback::grading)
