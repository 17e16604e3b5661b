lookback_library(standings lookback::store lookback::classroom)
