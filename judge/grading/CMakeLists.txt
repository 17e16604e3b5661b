lookback_library(grading lookback::fuzzing)
