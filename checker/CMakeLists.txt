add_library(lookback_checker INTERFACE)
add_library(lookback::checker ALIAS lookback_checker)
