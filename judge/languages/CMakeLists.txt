lookback_library(languages lookback::solution lookback::checker lookback::support)
