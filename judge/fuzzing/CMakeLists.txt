lookback_library(fuzzing lookback::languages lookback::checker lookback::rapidcheck)
