lookback_library(checker lookback::solution)
