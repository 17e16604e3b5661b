lookback_library(fuzzing lookback::exercises)
