include(library.cmake)
lookback_library(solution)
lookback_install_library(solution)
