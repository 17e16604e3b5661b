lookback_library(checker lookback::solution SUBFOLDERS attention clues)
lookback_install_library(checker)
