lookback_library(checker lookback::solution)
lookback_install_library(checker)
